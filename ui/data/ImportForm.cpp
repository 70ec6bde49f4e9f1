#include "ui/data/ImportForm.h"

#include "dataset/import/Meaning.h"
#include "field/Strings.h"
#include "ui/Wording.h"
#include "ui/widgets/Filters.h"
#include "ui/widgets/Labels.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace solarflow {
namespace {

/// Nothing for an empty field.
std::optional<std::string> typed(const QLineEdit* line)
{
    const QString text = line->text().trimmed();
    return text.isEmpty() ? std::nullopt : std::optional(text.toStdString());
}

double parseUtcOffset(std::string text)
{
    std::ranges::replace(text, ',', '.');
    const std::optional<double> hours = parseNumber(text);
    if (!hours || std::abs(*hours) > 14)
        throw Error(
            Text::tr("'%1' is not a number of hours from -14 to 14, such as 5.5.").arg(text));
    return *hours;
}

} // namespace

TickList::TickList()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void TickList::add(const QString& text, const QVariant& value, bool isTicked)
{
    auto* item = new QListWidgetItem(text);
    item->setData(Qt::UserRole, value);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    addItem(item);
    updateGeometry();
}

QVariantList TickList::ticked() const
{
    QVariantList values;
    for (int row = 0; row < count(); ++row)
        if (item(row)->checkState() == Qt::Checked)
            values << item(row)->data(Qt::UserRole);
    return values;
}

QSize TickList::sizeHint() const
{
    return {100, std::min(count(), 4) * sizeHintForRow(0) + 2 * frameWidth()};
}

ImportForm::ImportForm()
    : m_form(new QFormLayout(this)), m_conditions(new TickList), m_tiles(new TickList),
      m_ignoresLag(new QCheckBox(tr("Go on if sources are hours apart")))
{
    m_form->setContentsMargins(0, 0, 10, 0);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addHeading(tr("What to take"));
    m_form->addRow(tr("&Tiles"), m_tiles);
    m_box = addLine(tr("&Box"), tr("All, or N, W, S, E"));
    m_from = addLine(tr("F&rom"), tr("The first day, or 2018-06-01"));
    m_to = addLine(tr("T&o"), tr("The last day"));
    addHeading(tr("Roles"));
    m_coarse = addBox(tr("&Coarse field"), {});
    m_reference = addBox(tr("R&eference"), {});
    m_form->addRow(tr("More co&nditions"), m_conditions);
    m_pairing = addBox(tr("&Pairing"), {tr("Aligned hours"), tr("The paper's: an hour early")});
    m_form->addRow(m_ignoresLag);
    addHeading(tr("Thresholds and grid"));
    addSettings(importSettings());
    m_firstStationRow = m_form->rowCount();
    addHeading(tr("The station's table"));
    m_stamp = addBox(tr("A time is"),
                     {tr("As the table says"), tr("Its period's start"), tr("Its period's middle"),
                      tr("Its period's end"), tr("An instant")});
    m_utcOffset = addLine(tr("UTC offset"), tr("Hours ahead of UTC"));
    m_stationPlace = addLine(tr("Station at"), tr("Latitude, longitude"));

    m_firstStackRow = m_form->rowCount();
    addHeading(tr("Arrays and images"));
    m_stackRole = addBox(tr("The files are"),
                         {tr("Fine fields, to learn and score"), tr("Coarse fields, to enlarge")});
    addSettings(stackSettings());
    m_array = addLine(tr("HDF5 array"), tr("The only one, or tensor"));
    m_name = addLine(tr("Name"), tr("Such as vorticity"));

    for (const TickList* list : {m_conditions, m_tiles})
        connect(list, &QListWidget::itemChanged, this, &ImportForm::edited);
    connect(m_ignoresLag, &QCheckBox::toggled, this, &ImportForm::edited);
    showSurvey({});
}

void ImportForm::addHeading(const QString& title)
{
    QLabel* heading = plainLabel(title, 1, QFont::DemiBold);
    heading->setContentsMargins(0, m_form->rowCount() > 0 ? 8 : 0, 0, 2);
    m_form->addRow(heading);
}

QLineEdit* ImportForm::addLine(const QString& label, const QString& placeholder)
{
    auto* line = new QLineEdit;
    line->setPlaceholderText(placeholder);
    line->setAccessibleName(QString(label).remove('&'));
    connect(line, &QLineEdit::textChanged, this, &ImportForm::edited);
    m_form->addRow(label, line);
    return line;
}

QComboBox* ImportForm::addBox(const QString& label, const QStringList& entries)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(entries);
    connect(box, &QComboBox::activated, this, &ImportForm::edited);
    m_form->addRow(label, box);
    return box;
}

void ImportForm::addSettings(const std::vector<Setting>& settings)
{
    for (const Setting& setting : settings) {
        auto* box = m_settings[setting.key] = new QDoubleSpinBox;
        const QString key = QString::fromStdString(setting.key);
        box->setDecimals(setting.type == Setting::Type::Integer ? 0 : setting.maximum > 10 ? 1 : 3);
        box->setSingleStep(setting.maximum > 10 ? 1 : 0.05);
        box->setRange(setting.minimum, setting.maximum);
        box->setValue(*parseNumber(setting.paper));
        box->setAccessibleName(key);
        box->setToolTip(plainToolTip(translated(setting.help)));
        connect(box, &QDoubleSpinBox::valueChanged, this, &ImportForm::edited);
        m_form->addRow(key, box);
    }
}

void ImportForm::showSurvey(const Survey& survey)
{
    for (QComboBox* box : {m_coarse, m_reference}) {
        box->clear();
        box->addItem(tr("By names and units"));
    }
    m_reference->addItem(tr("None"), "none");
    m_conditions->clear();
    for (const Series& series : survey.series) {
        const QString choice = QString::fromStdString(series.choice());
        const QString text =
            tr("%1 at %2°").arg(QString::fromStdString(series.name()), tickText(series.step()));
        m_coarse->addItem(text, choice);
        m_reference->addItem(text, choice);
        if (!solarChannelOf(series.first()) && !isIrradiance(series.first()))
            m_conditions->add(text, choice, false);
    }
    m_tiles->clear();
    const bool hasStacks = !survey.files.stacks.empty();
    const bool hasTable =
        std::ranges::contains(survey.files.stations, StationFile::Kind::Table, &StationFile::kind);
    for (int row = 0; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, row >= m_firstStackRow
                                       ? hasStacks
                                       : !hasStacks && (row < m_firstStationRow || hasTable));
    m_form->setRowVisible(m_conditions, m_conditions->count() > 0);
    m_form->setRowVisible(m_tiles, false);
}

void ImportForm::offerTiles(const std::vector<Site>& sites)
{
    // While some are unticked, the plan has only the others.
    if (m_tiles->ticked().size() < m_tiles->count() || m_form->isRowVisible(m_firstStackRow))
        return;
    m_tiles->clear();
    for (const Site& site : sites)
        m_tiles->add(
            tr("%1 · %2").arg(QString::number(site.tile), QString::fromStdString(site.name)),
            site.tile, true);
    m_form->setRowVisible(m_tiles, sites.size() > 1);
}

ImportOptions ImportForm::options() const
{
    const auto choice = [](const QVariant& value) { return value.toString().toStdString(); };
    ImportOptions options{Pairing(m_pairing->currentIndex()), choice(m_coarse->currentData()),
                          choice(m_reference->currentData())};
    const auto takeValues = [this](Settings& settings) {
        for (const Setting& setting : settings.declarations())
            settings.set({{setting.key, formatNumber(m_settings.at(setting.key)->value(), 6)}});
    };
    if (m_form->isRowVisible(m_firstStackRow)) {
        options = {.reference = m_stackRole->currentIndex() == 1 ? "none" : "",
                   .array = typed(m_array).value_or(""),
                   .name = typed(m_name).value_or("")};
        takeValues(options.stackSettings);
        return options;
    }
    for (const QVariant& condition : m_conditions->ticked())
        options.conditions.push_back(choice(condition));
    if (const QVariantList tiles = m_tiles->ticked(); tiles.size() < m_tiles->count()) {
        if (tiles.isEmpty())
            throw Error(Text::tr("Tick at least one tile."));
        for (const QVariant& tile : tiles)
            options.tiles.push_back(tile.toInt());
    }
    if (const auto box = typed(m_box))
        options.box = parseBox(*box);
    if (const auto from = typed(m_from))
        options.from = parseMoment(*from, false);
    if (const auto to = typed(m_to))
        options.to = parseMoment(*to, true);
    takeValues(options.settings);
    options.ignoresLag = m_ignoresLag->isChecked();
    options.station.stamp = filterValue<StationConvention::Stamp>(*m_stamp);
    if (const auto offset = typed(m_utcOffset))
        options.station.utcOffset = parseUtcOffset(*offset);
    if (const auto place = typed(m_stationPlace))
        options.station.place = parsePlace(*place);
    return options;
}

} // namespace solarflow
