#include "ui/widgets/Sheet.h"

#include "field/Strings.h"
#include "formats/Csv.h"
#include "ui/Theme.h"
#include "ui/widgets/Labels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace solarflow {
namespace {

constexpr int padding = 8;
constexpr double detailSize = 0.82;

Qt::Alignment alignmentOf(const Sheet::Entry& entry)
{
    return Qt::AlignVCenter | (entry.value ? Qt::AlignRight : Qt::AlignLeft);
}

class EntryDelegate : public QStyledItemDelegate
{
public:
    explicit EntryDelegate(SheetView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Sheet::Entry& entry = m_view->sheet().rows[index.row()][index.column()];
        const QPalette& palette = option.palette;
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, palette.highlight());
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                          palette.midlight());
        QRect line = option.rect.adjusted(padding, 2, -padding, -3);
        if (!entry.detail.isEmpty()) {
            line.setHeight(option.fontMetrics.height());
            painter->setFont(scaledFont(option.font, detailSize));
            painter->setPen(palette.placeholderText().color());
            painter->drawText(line.translated(0, line.height() - 1), int(alignmentOf(entry)),
                              entry.detail);
        }
        painter->setFont(scaledFont(option.font, 1, entry.isBest ? QFont::Bold : QFont::Normal));
        painter->setPen(palette.color(entry.isBest ? QPalette::Accent : QPalette::Text));
        painter->drawText(line, int(alignmentOf(entry)), entry.text);
        painter->restore();
    }

private:
    const SheetView* m_view;
};

class Headings : public QHeaderView
{
public:
    Headings() : QHeaderView(Qt::Horizontal) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override
    {
        const auto about = [&](int role) {
            return model()->headerData(column, Qt::Horizontal, role);
        };
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().placeholderText().color());
        painter->drawText(rect.adjusted(padding, 0, -padding, 0),
                          about(Qt::TextAlignmentRole).toInt(), about(Qt::DisplayRole).toString());
    }
};

} // namespace

std::string Sheet::csv(const QString& notes) const
{
    const auto text = [](const QString& words) { return csvText(words.toStdString()); };
    std::vector<std::vector<std::string>> lines(rows.size() + 1);
    for (int column = 0; column < headings.size(); ++column) {
        const QString heading = headings[column].simplified();
        const bool hasIntervals = std::ranges::any_of(
            rows, [column](const auto& row) { return !std::isnan(row[column].low); });
        lines[0].push_back(text(heading));
        if (hasIntervals)
            lines[0].insert(lines[0].end(), {text(SheetView::tr("%1 low").arg(heading)),
                                             text(SheetView::tr("%1 high").arg(heading))});
        for (int row = 0; row < rows.size(); ++row) {
            const Entry& entry = rows[row][column];
            std::vector<std::string>& line = lines[row + 1];
            line.push_back(entry.value ? csvNumber(*entry.value) : text(entry.text));
            if (hasIntervals)
                line.insert(line.end(), {csvNumber(entry.low), csvNumber(entry.high)});
        }
    }
    std::string all;
    for (size_t i = 0; i < lines.size(); ++i)
        all += joined(lines[i], ",") + "," +
               (i == 0   ? text(SheetView::tr("Notes"))
                : i == 1 ? text(notes)
                         : "") +
               "\n";
    return all;
}

QString Sheet::html() const
{
    const auto cell = [](const char* tag, const Entry& entry, const QString& content) {
        return QString("<%1 class=\"%2\">%3</%1>")
            .arg(tag, entry.value ? "number" : "text", content);
    };
    QString html = "<table><tr>";
    for (int column = 0; column < headings.size(); ++column)
        html += cell("th", rows.value(0).value(column),
                     headings[column].toHtmlEscaped().replace('\n', "<br>"));
    for (const QList<Entry>& row : rows) {
        html += "</tr>\n<tr>";
        for (const Entry& entry : row)
            html +=
                cell("td", entry,
                     QString(entry.isBest ? "<b>%1</b><small>%2</small>" : "%1<small>%2</small>")
                         .arg(entry.text.toHtmlEscaped(), entry.detail.toHtmlEscaped()));
    }
    return html + "</tr></table>";
}

SheetView::SheetView()
{
    setHorizontalHeader(new Headings);
    horizontalHeader()->setFont(scaledFont(font(), 0.9));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setItemDelegate(new EntryDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QTableWidget::cellClicked, this, &SheetView::rowChosen);
}

void SheetView::setSheet(Sheet sheet)
{
    m_sheet = std::move(sheet);
    setRowCount(int(m_sheet.rows.size()));
    setColumnCount(int(m_sheet.headings.size()));
    const QFontMetrics bold(scaledFont(font(), 1, QFont::Bold));
    const QFontMetrics small(scaledFont(font(), detailSize));
    bool hasDetails = false;
    m_leastWidths.clear();
    for (int column = 0; column < columnCount(); ++column) {
        auto* heading = new QTableWidgetItem(m_sheet.headings[column]);
        heading->setTextAlignment(alignmentOf(m_sheet.rows.value(0).value(column)));
        if (const QString tip = m_sheet.tips.value(column); !tip.isEmpty())
            heading->setToolTip(plainToolTip(tip));
        setHorizontalHeaderItem(column, heading);
        int width = horizontalHeader()->fontMetrics().size(0, heading->text()).width();
        for (int row = 0; row < rowCount(); ++row) {
            const Sheet::Entry& entry = m_sheet.rows[row][column];
            setItem(row, column, new QTableWidgetItem(entry.text));
            width = std::max(
                {width, bold.horizontalAdvance(entry.text), small.horizontalAdvance(entry.detail)});
            hasDetails |= !entry.detail.isEmpty();
        }
        m_leastWidths << width + 2 * padding;
    }
    verticalHeader()->setDefaultSectionSize(bold.height() + (hasDetails ? small.height() + 6 : 8));
    spreadColumns();
    updateGeometry();
}

QSize SheetView::sizeHint() const
{
    const bool scrolls = horizontalHeader()->length() > viewport()->width();
    return {std::reduce(m_leastWidths.begin(), m_leastWidths.end()) + width() - viewport()->width(),
            horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                (scrolls ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0)};
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        emit rowChosen(currentRow());
    else
        QTableWidget::keyPressEvent(event);
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    spreadColumns();
    updateGeometry();
}

void SheetView::spreadColumns()
{
    int spare = std::max(width() - sizeHint().width(), 0);
    for (int column = 0; column < m_leastWidths.size(); ++column) {
        const auto share = int(spare / (m_leastWidths.size() - column));
        setColumnWidth(column, m_leastWidths[column] + share);
        spare -= share;
    }
}

} // namespace solarflow
