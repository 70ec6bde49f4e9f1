#include "ui/workspace/PlaylistDialog.h"

#include "ui/Wording.h"
#include "ui/widgets/Labels.h"
#include "ui/workspace/Playlist.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace solarflow {

PlaylistDialog::PlaylistDialog(Playlist& playlist, QAction* add, QAction* present, QWidget* parent)
    : QDialog(parent), m_playlist(playlist), m_list(new QListWidget), m_title(new QLineEdit),
      m_slide(new QComboBox), m_note(new QPlainTextEdit)
{
    setWindowTitle(tr("Playlist"));
    m_list->setAccessibleName(tr("Bookmarks"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* empty =
        quietLabel(tr("No bookmarks yet. Choose a scene in the window, and bookmark it."));
    empty->setWordWrap(true);
    empty->setAlignment(Qt::AlignCenter);
    m_empty = empty;
    m_details = makeDetails();

    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(add));
    buttons->addStretch();
    buttons->addWidget(buttonFor(present));
    buttons->addWidget(close);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(m_list, 1);
    columns->addWidget(m_empty, 1);
    columns->addWidget(m_details, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(columns);
    layout->addLayout(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(48 * fontMetrics().height(), 20 * fontMetrics().height());

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(present, &QAction::triggered, this, &QDialog::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, &PlaylistDialog::showDetails);
    connect(m_list, &QListWidget::activated, this,
            [this] { m_playlist.goTo(m_list->currentRow()); });
    connect(&playlist, &Playlist::changed, this, &PlaylistDialog::showList);
    showList();
}

QWidget* PlaylistDialog::makeDetails()
{
    m_slide->addItems(slideNames());
    m_note->setTabChangesFocus(true);
    m_note->setPlaceholderText(tr("It is shown on the slides."));
    connect(m_title, &QLineEdit::textEdited, this, &PlaylistDialog::storeDetails);
    connect(m_slide, &QComboBox::activated, this, &PlaylistDialog::storeDetails);
    connect(m_note, &QPlainTextEdit::textChanged, this, &PlaylistDialog::storeDetails);

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void(int row)>& action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [=, this] { action(m_list->currentRow()); });
        buttons->addWidget(button);
    };
    const auto mover = [this](int way) {
        return [this, way](int row) {
            const int to = std::clamp(row + way, 0, m_list->count() - 1);
            m_playlist.move(row, to);
            m_list->setCurrentRow(to);
        };
    };
    add(tr("&Go there"), [this](int row) { m_playlist.goTo(row); });
    add(tr("&Earlier"), mover(-1));
    add(tr("&Later"), mover(1));
    add(tr("&Remove"), [this](int row) { m_playlist.remove(row); });

    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins({});
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Show as"), m_slide);
    form->addRow(tr("&Note"), m_note);
    form->addRow(buttons);
    return details;
}

void PlaylistDialog::showList()
{
    if (m_isCopying)
        return;
    const auto count = int(m_playlist.bookmarks().size());
    const int row = count > m_list->count() ? count - 1 : std::min(m_list->currentRow(), count - 1);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const Bookmark& mark : m_playlist.bookmarks())
        m_list->addItem(mark.title);
    m_list->setCurrentRow(row);
    showDetails();
}

void PlaylistDialog::showDetails()
{
    const int row = m_list->currentRow();
    m_empty->setVisible(row < 0);
    m_details->setVisible(row >= 0);
    const Bookmark mark = m_playlist.bookmarks().value(row);
    const QScopedValueRollback copying(m_isCopying, true);
    m_title->setText(mark.title);
    m_slide->setCurrentIndex(choiceIndex("slide", mark.view.options.value("slide")));
    m_note->setPlainText(mark.note);
}

void PlaylistDialog::storeDetails()
{
    const int row = m_list->currentRow();
    if (m_isCopying || row < 0)
        return;
    Bookmark mark{m_title->text(), m_note->toPlainText(), m_playlist.bookmarks()[row].view};
    mark.view.options["slide"] = viewOption("slide").choices[m_slide->currentIndex()];
    const QScopedValueRollback copying(m_isCopying, true);
    m_list->item(row)->setText(mark.title);
    m_playlist.replace(row, mark);
}

} // namespace solarflow
