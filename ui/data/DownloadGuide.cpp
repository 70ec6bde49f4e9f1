#include "ui/data/DownloadGuide.h"

#include "dataset/SolarBenchmark.h"
#include "dataset/import/Era5Request.h"
#include "formats/Files.h"
#include "ui/Wording.h"
#include "ui/data/ImportForm.h"
#include "ui/widgets/Labels.h"

#include <QClipboard>
#include <QDateEdit>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace solarflow {

DownloadGuide::DownloadGuide()
    : m_tiles(new TickList), m_box(new QLineEdit), m_first(new QDateEdit({2018, 1, 1})),
      m_last(new QDateEdit({2018, 12, 31})), m_script(new QPlainTextEdit),
      m_buttons{new QPushButton(tr("&Copy")), new QPushButton(tr("&Save the script…"))}
{
    m_script->setReadOnly(true);
    m_script->setAccessibleName(tr("The ERA5 request"));
    m_script->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_script->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(m_script->accessibleName(), 1, QFont::DemiBold), 1);
    for (QPushButton* button : m_buttons)
        heading->addWidget(button);
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addLayout(heading);
    right->addWidget(m_script);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(24);
    layout->addWidget(makeSteps());
    layout->addLayout(right, 1);

    connect(m_buttons[0], &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_script->toPlainText()); });
    connect(m_buttons[1], &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Save the ERA5 request"),
                                                              "download_era5.py", "*.py");
            !path.isEmpty())
            save(path);
    });
    connect(m_tiles, &QListWidget::itemChanged, this, &DownloadGuide::showRequest);
    connect(m_box, &QLineEdit::textChanged, this, &DownloadGuide::showRequest);
    for (QDateEdit* date : {m_first, m_last}) {
        date->setDisplayFormat("yyyy-MM-dd");
        date->setMinimumDate({1940, 1, 1});
        connect(date, &QDateEdit::dateChanged, this, &DownloadGuide::showRequest);
    }
    connect(&m_task, &BackgroundTask::failed, this, &DownloadGuide::failed);
    showRequest();
}

QWidget* DownloadGuide::makeSteps()
{
    auto* steps = new QWidget;
    steps->setFixedWidth(27 * fontMetrics().height());
    auto* column = new QVBoxLayout(steps);
    column->setContentsMargins({});
    column->setSpacing(5);
    const auto addStep = [&](const QString& title, const QString& html) {
        column->addSpacing(column->count() > 0 ? 10 : 0);
        column->addWidget(plainLabel(title, 1, QFont::DemiBold));
        auto* text = new QLabel(html);
        text->setTextFormat(Qt::RichText);
        text->setWordWrap(true);
        text->setOpenExternalLinks(true);
        text->setTextInteractionFlags(Qt::TextBrowserInteraction);
        column->addWidget(text);
    };
    addStep(tr("1. SolarCube, to train and score"),
            tr("From %1, take SolarCube_sitelist.csv, one SolarCube_2018_N.zip of about 2 GB for "
               "each tile, and SolarCube_insitu.csv for the stations.")
                .arg("<a "
                     "href=\"https://doi.org/10.5281/zenodo.11498739\">doi:10.5281/"
                     "zenodo.11498739</a>"));
    addStep(
        tr("2. ERA5"),
        tr("Choose among the paper's tiles, or give a region of your own, and run the script."));

    for (const Site& site : paperSites())
        m_tiles->add(
            tr("%1 · %2").arg(QString::number(site.tile), QString::fromStdString(site.name)),
            site.tile, m_tiles->count() == 0);
    m_tiles->setAccessibleName(tr("Tiles"));
    m_tiles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    column->addWidget(m_tiles, 1);
    m_box->setPlaceholderText(tr("North, west, south, east"));
    m_box->setAccessibleName(tr("Region"));
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&Region"), m_box);
    form->addRow(tr("F&irst day"), m_first);
    form->addRow(tr("&Last day"), m_last);
    column->addLayout(form);
    addStep(tr("3. Import"), tr("Put the files in one folder, and drop it on this window."));
    return steps;
}

void DownloadGuide::showRequest()
{
    QString script;
    try {
        std::vector<Site> sites = paperSites();
        std::erase_if(sites,
                      [this](const Site& site) { return !m_tiles->ticked().contains(site.tile); });
        if (!m_box->text().trimmed().isEmpty())
            sites.emplace_back().grid = parseBox(m_box->text().toStdString());
        if (sites.empty() || m_last->date() < m_first->date())
            throw Error(Text::tr(
                "Choose a tile or a region, and a last day that is not before the first."));
        script = QString::fromStdString(
            era5Request(sites, m_first->date().toStdSysDays(), m_last->date().toStdSysDays()));
    } catch (const Error& error) {
        m_script->setPlaceholderText(translated(error.text()));
    }
    m_script->setPlainText(script);
    for (QPushButton* button : m_buttons)
        button->setEnabled(!script.isEmpty());
}

void DownloadGuide::save(const QString& path)
{
    m_task.start([file = QFileInfo(path).filesystemFilePath(),
                  script = m_script->toPlainText().toStdString()](const BackgroundTask::Request&) {
        writeFile(file, script);
    });
}

} // namespace solarflow
