#include "ui/analyse/ExamplesView.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/MapPainting.h"
#include "ui/state/Scene.h"
#include "ui/widgets/Figure.h"

#include <QMouseEvent>
#include <QVBoxLayout>

namespace solarflow {
namespace {

constexpr size_t mostSites = 24;
constexpr int gap = 6;

struct Example
{
    size_t scene = 0;
    QString site;
    /// For each model, and last the reference.
    QList<QImage> pictures{};
    QStringList captions{};
};

struct Examples
{
    QStringList names;

    QList<Example> sites{};
    Sheet numbers{};
    ColourMap map = ColourMap::Sunlight;
};

} // namespace

class ExamplesView::Gallery : public QWidget
{
public:
    explicit Gallery(ExamplesView& view) : m_view(view)
    {
        setFont(scaledFont(font(), 0.85));
        setMinimumSize(400, 300);
        setCursor(Qt::PointingHandCursor);
    }

    Examples examples;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const int line = fontMetrics().height();
        const bool across = sitesRunAcross();
        QRect all;
        for (int site = 0; site < examples.sites.size(); ++site) {
            const Example& example = examples.sites[site];
            for (int model = 0; model < example.pictures.size(); ++model) {
                const QRect frame = frameOf(site, model, across);
                all |= frame;
                QRect fitted(
                    {}, example.pictures[model].size().scaled(frame.size(), Qt::KeepAspectRatio));
                fitted.moveCenter(frame.center());
                painter.drawImage(fitted, example.pictures[model]);
                painter.setPen(palette().placeholderText().color());
                painter.drawText(
                    QRect(frame.left() - gap / 2, frame.bottom() + 2, frame.width() + gap, line),
                    Qt::AlignCenter, example.captions.value(model));
                painter.setPen(palette().text().color());
                if ((across ? model : site) == 0)
                    painter.drawText(
                        QRect(frame.left(), frame.top() - 2 * line - 2, frame.width(), 2 * line),
                        Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                        across ? example.site : examples.names[model]);
                if ((across ? site : model) == 0)
                    painter.drawText(QRect(frame.left() - labelWidth(), frame.top(),
                                           labelWidth() - gap, frame.height()),
                                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap,
                                     across ? examples.names[model] : example.site);
            }
        }
        if (!all.isEmpty())
            paintColourBar(
                painter, all,
                {examples.map, 0, 100, ExamplesView::tr("% of the range under the reference")},
                palette(), m_view.font());
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        for (int site = 0; site < examples.sites.size(); ++site)
            for (int model = 0; model < examples.names.size(); ++model)
                if (frameOf(site, model, sitesRunAcross()).contains(event->pos()))
                    emit m_view.sceneChosen(examples.sites[site].scene);
    }

private:
    int labelWidth() const { return 8 * fontMetrics().height(); }
    bool sitesRunAcross() const
    {
        return frameOf(0, 0, true).width() >= frameOf(0, 0, false).width();
    }

    QRect frameOf(int site, int model, bool across) const
    {
        const int line = fontMetrics().height();
        QSize counts(std::max(int(examples.sites.size()), 1),
                     std::max(int(examples.names.size()), 1));
        if (!across)
            counts.transpose();
        const QRect area = rect().adjusted(labelWidth(), 2 * line + 2, 0, -2 * line - 6);
        const int side = std::min(area.width() / counts.width() - gap,
                                  area.height() / counts.height() - line - 2);
        const QSize pitch(side + gap, side + line + 2);
        const QPoint first =
            area.topLeft() + QPoint(area.width() - counts.width() * pitch.width(),
                                    area.height() - counts.height() * pitch.height()) /
                                 2;
        return {first + QPoint((across ? site : model) * pitch.width(),
                               (across ? model : site) * pitch.height()),
                QSize(side, side)};
    }

    ExamplesView& m_view;
};

ExamplesView::ExamplesView() : m_gallery(new Gallery(*this))
{
    (new QVBoxLayout(this))->addWidget(new Figure("examples", {}, m_gallery, [this] {
        return m_gallery->examples.numbers;
    }));
}

std::function<void()> ExamplesView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    std::vector<const SiteMaps*> sites;

    for (const auto& [site, maps] : results.sites)
        if (maps.example && sites.size() < mostSites)
            sites.push_back(&maps);
    const DataDescription& description = results.data->description();
    Examples examples{modelNames(results) << tr("Reference")};
    examples.map = colourMapFor(description.target);
    examples.numbers.headings = {tr("Scene"), tr("Model"), tr("MAE"), tr("RMSE")};
    const auto brief = [](double error) {
        return tickText(QString::number(error, 'g', error < 100 ? 2 : 3).toDouble());
    };
    for (const SiteMaps* maps : sites) {
        const ScoredScene& scene =
            **std::ranges::lower_bound(results.scenes, *maps->example, {}, &ScoredScene::index);
        const ColourScale scale = ColourScale::spanning(
            examples.map, {maps->exampleReference.get()}, description.target.nonNegative, {});
        Example example{scene.index,
                        QString::fromStdString(description.sites[scene.info.site].name)};
        for (int model = 0; model < std::ssize(results.models); ++model) {
            const ErrorSums& errors = scene.scores[model]->errors();
            example.pictures << thumbnailOf(*maps->exampleResults[model], scale);
            example.captions << brief(errors.mae()) + " / " + brief(errors.rmse());
            examples.numbers.rows.append({{sceneText(*results.data, scene.index)},
                                          {examples.names[model]},
                                          Sheet::Entry::number(errors.mae()),
                                          Sheet::Entry::number(errors.rmse())});
        }
        example.pictures << thumbnailOf(*maps->exampleReference, scale);
        example.captions << tr("%1 to %2").arg(tickText(scale.low), tickText(scale.high));
        examples.sites << example;
    }
    return [=, this, units = unitsOf(results)] {
        findChild<Figure*>()->setTitle(
            withUnits(tr("The middle scene of each site, with MAE / RMSE"), units));
        m_gallery->examples = examples;
        m_gallery->update();
    };
}

} // namespace solarflow
