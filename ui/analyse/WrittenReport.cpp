#include "ui/analyse/WrittenReport.h"

#include "evaluation/Report.h"
#include "field/Version.h"
#include "formats/Files.h"

#include "ui/Wording.h"
#include "ui/analyse/AnalysisTabs.h"
#include "ui/publish/Headless.h"
#include "ui/widgets/Figure.h"

#include <QTabBar>

namespace solarflow {
namespace {

constexpr const char* style = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1d2026; max-width: 1280px; margin: 2em auto; padding: 0 1em }
h2 { border-bottom: 1px solid #dde0e5; margin-top: 1.6em } h3 { font-size: 1em; margin-bottom: .4em }
img { max-width: 100%; vertical-align: top } table { border-collapse: collapse; width: 100%; margin-bottom: 1em }
th { background: #f4f5f7; font-weight: normal } th, td { padding: 3px 8px; border-bottom: 1px solid #dde0e5 }
.number { text-align: right } .text { text-align: left } td b { color: #c25a0a }
th, small, dl { color: #5f6673 } small { display: block } dt { float: left; margin-right: .5em; font-weight: bold }
.notes { background: #f3d9c2; padding: .6em 1em }
)";

QString element(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

/// Saves a figure's files, and returns its part of the report.
QString write(Figure& figure, const std::filesystem::path& folder)
{
    const Drawing drawing = figure.drawing();
    const QByteArray png = pngOf(drawing.image());
    const std::string name = figure.objectName().toStdString();
    writeFile(folder / (name + ".png"), QByteArrayView(png));
    writeFile(folder / (name + ".pdf"), QByteArrayView(drawing.pdf()));
    writeFile(folder / (name + ".csv"), figure.csv());
    if (figure.isTable())
        return element("h3", figure.title()) + figure.numbers().html();
    return QString("<img width=\"%1\" alt=\"%2\" src=\"data:image/png;base64,%3\">\n")
        .arg(QString::number(figure.width()), figure.title().toHtmlEscaped(), png.toBase64());
}

QString definitions(const Results& results)
{
    QString html = element("h2", AnalysisTabs::tr("Definitions")) + "<dl>";
    for (const Measure& measure : measuresOf(results))
        html +=
            element("dt", translated(measure.name)) + element("dd", translated(measure.definition));
    return html + "</dl>" + element("p", translated(unavailableScores(results))) +
           element(
               "p",
               AnalysisTabs::tr("SSIM and PSNR take the range of values to be %1. Written by %2.")
                   .arg(tickText(results.range), QString::fromStdString(productVersion())));
}

} // namespace

void writeReport(const Results& results, const std::filesystem::path& folder)
{
    const Headless qt;

    AnalysisTabs views;
    QString failure;
    QObject::connect(&views, &AnalysisTabs::failed,
                     [&](const QString& message) { failure = message; });
    views.setAttribute(Qt::WA_DontShowOnScreen);
    views.resize(1240, 800);
    views.show();
    views.showResults(std::make_shared<Results>(results));

    const QString title =
        AnalysisTabs::tr("Evaluation on %1").arg(QString::fromStdString(results.data->name()));
    QString html = "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n" +
                   element("title", title) + "<style>" + style + "</style>\n" +
                   element("h1", title) + "<div class=\"notes\">" +
                   AnalysisTabs::notesOf(results, {}).toHtmlEscaped() + "</div>\n";
    std::filesystem::create_directory(folder / "figures");
    for (int tab = 0; tab < views.tabs().count(); ++tab) {
        if (!views.tabs().isTabVisible(tab))
            continue;
        views.tabs().setCurrentIndex(tab);
        Headless::waitFor(views);
        if (!failure.isEmpty())
            throw Error(Text::tr("%1 Or pass --no-figures.").arg(failure.toStdString()));
        html += element("h2", views.tabs().tabText(tab));
        for (Figure* figure : Figure::shownIn(views))
            html += write(*figure, folder / "figures");
    }
    writeFile(folder / "report.html", (html + definitions(results) + "</html>\n").toStdString());
}

} // namespace solarflow
