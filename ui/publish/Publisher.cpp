#include "ui/publish/Publisher.h"

#include "formats/Files.h"
#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/present/Slide.h"
#include "ui/publish/FieldFiles.h"
#include "ui/publish/Film.h"
#include "ui/publish/StagedFile.h"
#include "ui/widgets/Figure.h"

#include <future>

namespace solarflow {
namespace {

/// Slides are laid out this wide, whatever their resolution.
constexpr int slideWidth = 1280;

/// A file's bytes, or else an image.
struct Painted
{
    QByteArray bytes{};
    QImage image{};

    static Painted of(const Drawing& drawing, const Output& output)
    {
        return output.format() == "pdf" ? Painted{drawing.pdf()} : Painted{{}, drawing.image()};
    }

    void write(const QString& path) const
    {
        writeFile(path.toStdString(), QByteArrayView(image.isNull() ? bytes : pngOf(image)));
    }
};

using Take = std::function<void(const Painted&)>;

/// In the background: has the GUI thread call `paint`, and waits for what that passes on.
Painted paintedBy(const std::function<void(const Take&)>& paint,
                  const BackgroundTask::Request& request)
{
    const auto promise = std::make_shared<std::promise<Painted>>();
    std::future<Painted> result = promise->get_future();
    request.post([=] { paint([=](const Painted& painted) { promise->set_value(painted); }); });
    while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        request.check();
    return result.get();
}

} // namespace

Publisher::Publisher(QWidget& window, std::function<QWidget*()> shownPage,
                     const Selection& selection, std::string device)
    : QObject(&window), m_window(window), m_shownPage(std::move(shownPage)), m_selection(selection),
      m_models(std::move(device))
{
    connect(&m_task, &BackgroundTask::failed, this, &Publisher::failed);
}

void Publisher::publish(const Output& output)
{
    try {
        if (isBusy())
            throw Error(Text::tr("Another export is under way. Try again when it has ended."));
        if (!m_selection.data() || m_selection.model() < 0)
            throw Error(Text::tr("No data set is open."));
        const Output::Kind kind = output.kind();
        const bool isSlide =
            kind == Output::Kind::Picture && m_selection.option("page") == "present";
        const Job job = kind == Output::Kind::Fields            ? fieldsJob(output)
                        : kind == Output::Kind::Film || isSlide ? slidesJob(output)
                                                                : figureJob(output);
        emit progressed(translated(Text::tr("Rendering")), -1);
        m_task.start([=, this](const Request& request) {
            job(request);
            request.post([=, this] { emit saved(output.path); });
        });
    } catch (const Error& error) {
        emit failed(translated(error.text()));
    }
}

Publisher::Job Publisher::figureJob(const Output& output)
{
    const bool wantsNumbers = output.kind() == Output::Kind::Numbers;
    QList<Figure*> figures = Figure::shownIn(m_window);
    figures.removeIf([=](const Figure* figure) { return wantsNumbers && !figure->hasNumbers(); });
    const Text nothing =
        Text::tr("This page has nothing to save as %1.").arg(output.format().toStdString());
    if (figures.isEmpty())
        throw Error(nothing);
    QStringList names;
    for (const Figure* figure : figures)
        names << figure->objectName();
    Figure* figure = figures.value(output.figure.isEmpty() ? 0 : names.indexOf(output.figure));
    if (!figure)
        throw Error(Text::tr("This page has no figure '%1'. Use one of %2.")
                        .arg(output.figure.toStdString(), names.join(", ").toStdString()));
    // Not before the page's models have finished.
    const auto paint = [=, page = m_shownPage()](const Take& take) {
        whenSettled(*page, [=] {
            if (!figure->isVisible() || (wantsNumbers && figure->numbers().rows.isEmpty()))
                take({});
            else if (wantsNumbers)
                take({QByteArray::fromStdString(figure->csv())});
            else
                figure->print(output.paper,
                              [=](const Drawing& drawing) { take(Painted::of(drawing, output)); });
        });
    };
    return [=](const Request& request) {
        const Painted painted = paintedBy(paint, request);
        if (painted.bytes.isEmpty() && painted.image.isNull())
            throw Error(nothing);
        painted.write(output.path);
    };
}

Publisher::Job Publisher::slidesJob(const Output& output)
{
    const bool isFilm = output.kind() == Output::Kind::Film;
    Paper paper = output.paper;
    paper.height = paper.height > 0 ? paper.height : paper.width * 9 / 16;
    if (isFilm) {
        paper.width += paper.width % 2;
        paper.height += paper.height % 2;
    }
    Slide* slide = preparedSlide(paper);
    const DeckRequest wanted(m_selection, isFilm ? output.slide : m_selection.option("slide"));
    return [=, this, staging = Slide::Staging::of(m_selection, output.note),
            position = wanted.positionOf(m_selection)](const Request& request) {
        const Progress progress = progressOf(request);
        const Deck deck = makeDeck(wanted, m_models, progress);
        const auto paint = [&](size_t index) {
            const auto draw = [=, content = deck[index]](const Take& take) {
                slide->showContent(content, staging);
                whenSettled(*slide, [=] {
                    const double ratio = sharpnessOf(*slide);
                    take(Painted::of({content.title, QSizeF(paper.width, paper.height) / ratio,
                                      ratio, paper.dpi,
                                      [slide](QPainter& painter) { slide->render(&painter); }},
                                     output));
                });
            };
            return paintedBy(draw, request);
        };
        if (!isFilm) {
            paint(std::min(position, deck.size() - 1)).write(output.path);
            return;
        }
        const SlideContent& first = deck.front();
        writeFilm(
            output.path, (QStringList{first.title, first.subtitle} + first.warnings).join(" · "),
            deck.size(), [&](size_t index) { return paint(index).image; }, progress);
    };
}

Publisher::Job Publisher::fieldsJob(const Output& output)
{
    return [=, this, source = m_selection.data(), scene = m_selection.scene(),
            model = m_selection.comparedModels().front()](const Request& request) {
        StagedFile file(output.path);
        const std::filesystem::path tiles = file.folder() / "tiles";
        writeFields(m_models.predictorFor(model, *source), *source, {scene}, {tiles}, true,
                    progressOf(request));
        file.commit(*std::filesystem::directory_iterator(tiles));
    };
}

Progress Publisher::progressOf(const Request& request)
{
    return request.percentage(std::bind_front(&Publisher::progressed, this));
}

Slide* Publisher::preparedSlide(const Paper& paper)
{
    if (!m_slide) {
        m_slide = new Slide(&m_window);
        m_slide->setWindowFlag(Qt::Window);
        m_slide->setAttribute(Qt::WA_DontShowOnScreen);
        m_slide->show();
        connect(m_slide, &Slide::failed, this, [this](const QString& message) {
            cancel();
            emit failed(message);
        });
    }
    m_slide->setPalette(themePalette(paper.isDark));
    m_slide->resize(slideWidth, qCeil(double(slideWidth) * paper.height / paper.width));
    setSharpness(*m_slide, double(paper.width) / slideWidth);
    return m_slide;
}

} // namespace solarflow
