#include "ui/widgets/Figure.h"

#include "formats/Files.h"
#include "ui/Theme.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Plot.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPdfWriter>
#include <QToolButton>
#include <QVBoxLayout>

namespace solarflow {
namespace {

constexpr int margin = 12;
constexpr int pngScale = 2;
constexpr double notesSize = 0.85;

} // namespace

Figure::Figure(const QString& name, const QString& title, QWidget* content,
               std::function<Sheet()> numbers)
    : m_title(plainLabel({}, 1, QFont::DemiBold)), m_content(content),
      m_button(new QToolButton(this)), m_numbers(std::move(numbers))
{
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(m_title);
    layout->addWidget(content, 1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTitle(title);

    auto* menu = new QMenu(this);
    for (const QString& format : formats())
        menu->addAction(tr("Save as %1…").arg(format.toUpper()), this,
                        [=, this] { askWhereToSave(format); });
    m_button->setIcon(themedIcon("save"));
    m_button->setToolTip(tr("Save as PDF, PNG or CSV"));
    m_button->setAccessibleName(m_button->toolTip());
    m_button->setAutoRaise(true);
    m_button->setFixedSize(22, 20);
    m_button->raise();
    connect(m_button, &QToolButton::clicked, this,
            [=, this] { menu->popup(m_button->mapToGlobal(m_button->rect().bottomLeft())); });
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& message) {
        auto* box =
            new QMessageBox(QMessageBox::Warning, tr("Not saved"), message, QMessageBox::Ok, this);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

Figure::Figure(const QString& name, const QString& title, SheetView* table)
    : Figure(name, title, table, [table] { return table->sheet(); })
{
}

Figure::Figure(const QString& name, Plot* plot)
    : Figure(name, {}, plot, [plot] { return Plot::numbersOf({plot}); })
{
}

void Figure::setTitle(const QString& title)
{
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    if (!title.isEmpty())
        m_content->setAccessibleName(title);
}

QString Figure::title() const
{
    return m_content->accessibleName();
}

QByteArray Figure::encoded(const QString& format)
{
    if (format == "csv")
        return QByteArray::fromStdString(numbers().csv(m_notes));
    const QRect page = (rect() | notesRect()).adjusted(-margin, -margin, margin, margin);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == "png") {
        QImage image(page.size() * pngScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(pngScale);
        paintPage(image, page);
        image.save(&file, "PNG");
    } else {
        QPdfWriter pdf(&file);
        pdf.setTitle(title());
        pdf.setResolution(logicalDpiY());
        pdf.setPageSize(QPageSize(page.size().toSizeF() / logicalDpiY(), QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPage(pdf, page);
    }
    return file.data();
}

void Figure::save(const QString& path)
{
    const QFileInfo file(path);
    m_task.start([target = file.filesystemFilePath(), bytes = encoded(file.suffix().toLower())](
                     const BackgroundTask::Request&) { writeFile(target, QByteArrayView(bytes)); });
}

void Figure::askWhereToSave(const QString& format)
{
    auto* dialog =
        new QFileDialog(this, tr("Save the figure"), objectName() + "." + format, "*." + format);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(format);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        save(formats().contains(QFileInfo(path).suffix().toLower()) ? path : path + "." + format);
    });
    dialog->open();
}

void Figure::resizeEvent(QResizeEvent* /*event*/)
{
    m_button->move(width() - m_button->width(), 0);
}

QRect Figure::notesRect() const
{
    QRect notes = QFontMetrics(scaledFont(font(), notesSize))
                      .boundingRect({0, height() + 6, width(), 0}, Qt::TextWordWrap, m_notes);
    notes.setWidth(width());
    return notes;
}

void Figure::paintPage(QPaintDevice& device, const QRect& page)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.translate(-page.topLeft());
    painter.fillRect(page, palette().base());
    m_button->hide();
    render(&painter, {}, {}, DrawChildren);
    m_button->show();
    painter.setFont(scaledFont(font(), notesSize));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(notesRect(), Qt::TextWordWrap | Qt::TextDontClip, m_notes);
}

} // namespace solarflow
