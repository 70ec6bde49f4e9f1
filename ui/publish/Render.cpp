#include "ui/publish/Render.h"

#include "ui/Language.h"
#include "ui/MainWindow.h"
#include "ui/publish/Headless.h"
#include "ui/widgets/Options.h"

namespace solarflow {
namespace {

View viewOf(const RenderRequest& request)
{
    View view{request.data.c_str(), request.model.c_str(), {}, request.overrides};
    if (!request.rivals.empty())
        view.rivals.emplace();
    for (const std::string& rival : request.rivals)
        if (rival != "none")
            view.rivals->append(rival.c_str());
    for (const auto& [key, value] : request.options)
        if (!value.empty())
            view.options[key.c_str()] = checkedOption(key.c_str(), value.c_str());
    // A tab says which page is meant, and a slide does too.
    for (const QString key : {"compare-tab", "analyse-tab", "data-tab", "slide"})
        if (view.options.contains(key) && !view.options.contains("page"))
            view.options["page"] = viewOption(key).pages.first();
    if (view.options.value("page") == "train")
        throw Error(Text::tr("The Train page's figures can only be exported from the window."));
    return view;
}

Output outputOf(const RenderRequest& request, const View& view)
{
    Output output{request.path.c_str(), request.figure.c_str(), view.options.value("slide"),
                  request.note.c_str()};
    Paper& paper = output.paper;
    paper.dpi = request.dpi;
    paper.width = output.usualWidth();
    if (!request.width.empty())
        paper.width = parseLength(request.width.c_str(), paper.dpi);
    if (!request.height.empty())
        paper.height = parseLength(request.height.c_str(), paper.dpi);
    paper.isDark = request.theme == "dark";
    return output;
}

} // namespace

std::vector<std::pair<std::string, std::string>> RenderRequest::allOptions()
{
    std::vector<std::pair<std::string, std::string>> all;
    for (const ViewOption& option : viewOptions())
        all.emplace_back(option.key.toStdString(),
                         (option.choices.isEmpty() ? option.help
                                                   : option.help + ": " + option.choices.join(", "))
                             .toStdString());
    return all;
}

void render(const RenderRequest& request, const Progress& progress)
{
    View view = viewOf(request);
    const Output output = outputOf(request, view);
    if (output.kind() == Output::Kind::Film || output.kind() == Output::Kind::Fields)
        view.options.remove("page");
    const Headless qt;
    useLanguage(request.language.c_str());

    MainWindow window(request.device);
    QString failure;
    int percent = 0;
    QObject::connect(&window, &MainWindow::failed, [&](const QString& message) {
        failure = failure.isEmpty() ? message : failure;
    });
    QObject::connect(&window.publisher(), &Publisher::progressed,
                     [&](const QString&, int done) { percent = std::max(done, 0); });
    const auto finish = [&] {
        Headless::waitFor(window, [&] {
            progress(Text::tr("Rendering"), percent, 100);
            if (!failure.isEmpty())
                throw Error(Text::verbatim(failure.toStdString()));
        });
    };
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(1520, 940);
    window.show();
    window.opener().openView(view);
    finish();
    for (const auto [key, value] : view.options.asKeyValueRange())
        if (const auto offered = offeredValues(window, key); offered && !offered->contains(value))
            throw Error(
                Text::tr("With this data and these models, %1 cannot be '%2'. Use one of %3.")
                    .arg(key.toStdString(), value.toStdString(),
                         offered->join(", ").toStdString()));
    window.publisher().publish(output);
    finish();
}

} // namespace solarflow
