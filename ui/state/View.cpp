#include "ui/state/View.h"

#include "formats/TimeText.h"
#include "inference/Predictor.h"

namespace solarflow {
namespace {

constexpr double vast = 1e30;
constexpr double mostCells = 1e6;
constexpr double mostMembers = PredictionOptions::maxMembers;

std::vector<ViewOption> declareOptions()
{
    const QStringList slides{"present", "film"};
    const QStringList maps = QStringList{"explore", "compare"} + slides;
    const QStringList scenes = maps + QStringList{"fields"};
    const QStringList models = scenes + QStringList{"analyse"};
    const QStringList onOff{"on", "off"};
    const QStringList offOn{"off", "on"};
    const std::pair<double, double> place{0, mostCells};
    // clang-format off
    return {
        {"page", {"explore", "compare", "analyse", "data", "present"}, "The page",
         {"explore", "compare", "analyse", "train", "data", "present"}},
        {"scene", scenes, "Its number from 0, or SITE@TIME", {}, {}, true},
        {"site", {"analyse", "data"}, "Only this site", {}, {}, true},
        {"seed", models, "Determines the generator's noise", {}, {{0, 999'999}}},
        {"step", {"explore", "present"}, "Counted from 0; the last by default", {}, {{0, 9999}}},
        {"pixel", {"explore", "compare"}, "The marked cell: ROW,COLUMN", {}, {place, place}, true},
        {"pairing", models + QStringList{"data"}, "ignore runs a model that learned another pairing of hours",
         {"check", "ignore"}, {}, true},
        {"zoom", maps, "The part to show, in cells: LEFT,TOP,WIDTH", {},
         {place, place, {1, mostCells}}, true},
        {"value-range", maps, "The colours' range: LOW,HIGH", {},
         {{-vast, vast}, {-vast, vast}}, true},
        {"error-range", maps, "The errors' colours reach this far from zero", {},
         {{1 / vast, vast}}, true},
        {"change-map", {"explore"}, "The map of what the step changed", onOff},
        {"input-map", {"explore"}, "The map of an input channel", onOff},
        {"channel", {"explore"}, "The name of that channel", {}, {}, true},
        {"compare-tab", {"compare"}, "How to compare",
         {"side-by-side", "difference", "swipe", "ensemble"}},
        {"rival", {"compare"}, "The second model's name in a difference or swipe"},
        {"divider", {"compare"}, "Where a swipe divides, in thousandths", {}, {{0, 1000}}},
        {"ensemble", {"compare"}, "Members on the ensemble tab", {}, {{2, mostMembers}}},
        {"transect", {"compare"}, "Its ends, in cells: X,Y,X,Y", {},
         {place, place, place, place}, true},
        {"analyse-tab", {"analyse"}, "The analysis",
         {"scores", "complexity", "stations", "conditions", "errors", "examples", "ground"}},
        {"split", {"analyse"}, "The samples to score",
         {"all", "train", "validation", "test"}, {}, true},
        {"members", {"analyse"}, "Score an ensemble of this size", {}, {{1, mostMembers}}},
        {"perceptual", {"analyse"}, "LPIPS and FID", offOn},
        {"colour-by", {"analyse"}, "The stations' colours", {"win-rate", "mae", "gain"}},
        {"station", {"analyse"}, "The ground tab's station", {}, {}, true},
        {"first-day", {"analyse"}, "Its first day, counted from 0", {}, {{0, 1e6}}, true},
        {"data-tab", {"data"}, "The view of the data",
         {"overview", "channels", "dropped", "import", "get-data"}, {}, true},
        {"slide", slides, "What a slide or film shows", {"maps", "relief", "stack", "day"}},
        {"beside", slides, "The map beside the model's", {"baseline", "reference"}},
        {"turn", slides, "Degrees to turn a relief or stack: AROUND,UP", {},
         {{-180, 180}, {-90, 90}}},
    };
    // clang-format on
}

QStringList wordsIn(const QString& value)
{
    static const QRegularExpression separator("[,;\\s]+");
    return value.split(separator, Qt::SkipEmptyParts);
}

bool areAllowed(const QList<double>& numbers, const ViewOption& option)
{
    const auto isInside = [](double number, const std::pair<double, double>& limits) {
        return number >= limits.first && number <= limits.second;
    };
    return std::ranges::equal(numbers, option.numbers, isInside) &&
           (option.key != "value-range" || numbers[0] < numbers[1]);
}

} // namespace

const std::vector<ViewOption>& viewOptions()
{
    static const std::vector<ViewOption> options = declareOptions();
    return options;
}

const ViewOption& viewOption(const QString& key)
{
    const auto option = std::ranges::find(viewOptions(), key, &ViewOption::key);
    if (option == viewOptions().end())
        throw Error(Text::tr("A view has no option '%1'.").arg(key.toStdString()));
    return *option;
}

int choiceIndex(const QString& key, const QString& value)
{
    return std::max(int(viewOption(key).choices.indexOf(value)), 0);
}

QString checkedOption(const QString& key, const QString& value)
{
    const ViewOption& option = viewOption(key);
    const auto refusal = [&](const QString& wanted) {
        return Error(Text::tr("The option %1 cannot be '%2'. It takes: %3")
                         .arg(key.toStdString(), value.toStdString(), wanted.toStdString()));
    };
    if (!option.choices.isEmpty()) {
        QString word = value.trimmed().toLower().replace('_', '-').replace(' ', '-');
        if (!option.choices.contains(word))
            throw refusal(option.choices.join(", "));
        return word;
    }
    if (option.numbers.isEmpty())
        return value.trimmed();
    QString rounded = numbersText(numbersIn(value));
    if (!areAllowed(numbersIn(rounded), option))
        throw refusal(
            option.numbers.size() > 1
                ? option.help.section(": ", -1)
                : QString("%1 … %2").arg(option.numbers[0].first).arg(option.numbers[0].second));
    return rounded;
}

QList<double> numbersIn(const QString& value)
{
    QList<double> numbers;
    for (const QString& word : wordsIn(value)) {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        numbers << (isNumber ? number : qQNaN());
    }
    return numbers;
}

QString numbersText(const QList<double>& numbers)
{
    QStringList words;
    for (const double number : numbers)
        words << QString::number(number, 'g', 7);
    return words.join(',');
}

QString siteKey(const DataDescription& data, int site)
{
    const Site& own = data.sites[site];
    const bool isNamed = !own.code.empty() && std::isalpha(uchar(own.code.front())) != 0 &&
                         std::ranges::count(data.sites, own.code, &Site::code) == 1;
    return isNamed ? QString::fromStdString(own.code) : QString::number(own.tile);
}

QString sceneKey(const SampleSource& data, size_t scene)
{
    if (!data.description().isGeographic())
        return QString::number(scene);
    const SampleInfo& info = data.samples()[scene];
    return siteKey(data.description(), info.site) + "@" + isoTime(info.interval.start).c_str();
}

int siteNamed(const SampleSource& data, const QString& key)
{
    const std::vector<Site>& sites = data.description().sites;
    QStringList keys;
    for (int site = 0; site < std::ssize(sites); ++site)
        keys << siteKey(data.description(), site);
    if (keys.contains(key))
        return int(keys.indexOf(key));
    for (int site = 0; site < std::ssize(sites); ++site)
        if (QStringList{sites[site].code.c_str(), sites[site].name.c_str(),
                        QString::number(sites[site].tile)}
                .contains(key.trimmed(), Qt::CaseInsensitive))
            return site;
    throw Error(Text::tr("%1 has no site '%2'. Use one of %3.")
                    .arg(data.name(), key.toStdString(), keys.mid(0, 30).join(", ").toStdString()));
}

size_t sceneNamed(const SampleSource& data, const QString& key)
{
    const std::vector<SampleInfo>& scenes = data.samples();
    bool isNumber = false;
    if (const size_t index = key.toULongLong(&isNumber); isNumber && index < scenes.size())
        return index;
    if (const auto time = parseTime(key.section('@', -1).trimmed().toStdString());
        time && key.contains('@')) {
        const int site = siteNamed(data, key.section('@', 0, -2));
        const auto found = std::ranges::find_if(scenes, [&](const SampleInfo& scene) {
            return scene.site == site && scene.interval.start == time->time;
        });
        if (found != scenes.end())
            return found - scenes.begin();
    }
    throw Error(Text::tr("%1 has no scene '%2'. Name one from %3 to %4.")
                    .arg(data.name(), key.toStdString(), sceneKey(data, 0).toStdString(),
                         sceneKey(data, scenes.size() - 1).toStdString()));
}

} // namespace solarflow
