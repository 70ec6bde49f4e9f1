#include "ui/widgets/SaveDialog.h"

#include <QFileDialog>

namespace solarflow {

void askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion,
                    const std::function<void(const QString&)>& save)
{
    const QString suffix = QFileInfo(suggestion).suffix();
    auto* dialog = new QFileDialog(&parent, title, suggestion, "*." + suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent,
                     [=, &parent](const QString& path) {
                         // Qt takes the end of "figure 1.5" for a suffix, and has then not asked
                         // about the real name.
                         const QString whole = path + "." + suffix;
                         if (path.endsWith("." + suffix, Qt::CaseInsensitive))
                             save(path);
                         else if (QFileInfo::exists(whole))
                             askWhereToSave(parent, title, whole, save);
                         else
                             save(whole);
                     });
    dialog->open();
}

} // namespace solarflow
