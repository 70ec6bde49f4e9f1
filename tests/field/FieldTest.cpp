#include "field/Error.h"
#include "field/Filters.h"
#include "field/Prefetcher.h"
#include "field/Settings.h"
#include "support/Support.h"

using namespace solarflow;

namespace {

Settings someSettings()
{
    using enum Setting::Type;
    constexpr auto scope = Setting::Scope::Training;
    return {{{"head_width", scope, Integer, "16", "64", {}, 1, 256},
             {"rate", scope, Number, "0.002", "2e-5", {}, 0, 1},
             {"widths", scope, Integers, "8,16", "64", {}, 4, 64},
             {"update", scope, Choice, "literal", "literal", {}, 0, 0, {"literal", "anchored"}}},
            Preset::Compact};
}

} // namespace

class FieldTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void translatesTemplatesButNotArguments()
    {
        const Text message = Text::tr("%2 of %1").arg("100%2 Level", Text::tr("Level"));
        const auto german = [](const std::string& source) {
            return source == "Level" ? "Stufe" : "%1: %2";
        };
        QCOMPARE(message.english(), "Level of 100%2 Level");
        QCOMPARE(message.translated(german), "100%2 Level: Stufe");
    }

    void drawsSplitMix64()
    {
        Random random(stableHash("input"));
        QCOMPARE(random.uniform(-1, 1), -0.8043633146849236);
        QCOMPARE(random.uniform(-1, 1), 0.30472085653436465);
    }

    void normalDrawsHaveUnitVariance()
    {
        Field draws(301, 301);
        Random(1).fillNormal(draws.values());
        VERIFY_NEAR(draws.mean(), 0, 0.01);
        for (float& value : draws.values())
            value *= value;
        VERIFY_NEAR(draws.mean(), 1, 0.015);
    }

    void averagesEachCellOverItsValidFrames()
    {
        std::array frames{Field(1, 3, 2), Field(1, 3, 6)};
        frames[0][1] = frames[0][2] = frames[1][2] = missing;
        const Field mean = meanOfFrames(frames);
        QCOMPARE(mean[0], 4.F);
        QCOMPARE(mean[1], 6.F);
        QVERIFY(!isValid(mean[2]));
    }

    void interpolatesAsPillowDoes()
    {
        const Grid coarse{Axis::between(50, 44, 6), Axis::between(0, 8, 8)};
        const Grid fine{Axis::between(50, 44, 29), Axis::between(0, 8, 37)};
        QCOMPARE_LE(largestDifference(interpolate(oracleField("coarse"), coarse, fine),
                                      oracleField("bicubic_pillow_29x37")),
                    1e-3);
    }

    void fillsGapsFromWithinTheValidRange()
    {
        Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            Field field = randomField(1 + int(random.below(30)), 1 + int(random.below(30)), random);
            const double share = random.uniform();
            for (float& value : field.values().subspan(1))
                value = random.chance(share) ? missing : value;
            const Field filled = fillGaps(field);
            for (size_t i = 0; i < field.size(); ++i)
                QVERIFY(isValid(field[i]) ? filled[i] == field[i]
                                          : filled[i] >= 0 && filled[i] <= 1000);
        }
        QCOMPARE(fillGaps(Field(5, 7, missing)).validFraction(), 0);
    }

    void continuesASlopeAcrossAGap()
    {
        Field slope(40, 40);
        Field holed = slope;
        for (int row = 0; row < 40; ++row)
            for (int column = 0; column < 40; ++column) {
                slope(row, column) = float(column);
                holed(row, column) =
                    std::hypot(row - 19, column - 21) < 7 ? missing : float(column);
            }
        QCOMPARE_LE(largestDifference(fillGaps(holed), slope), 1.0);
    }

    void prefetchesInOrderAndPassesOnFailures()
    {
        Prefetcher<size_t> squares(
            2, 9, [](size_t i) { return i == 5 ? throw Error(Text::verbatim("five")) : i * i; }, 4);
        for (const size_t square : {4, 9, 16})
            QCOMPARE(squares.next(), square);
        QCOMPARE(errorOf([&] { squares.next(); }), "five");
    }

    void takesSettingsAsPeopleTypeThem()
    {
        Settings settings = someSettings();
        settings.set({{"Head-Width", " 1e2 "}, {"update", "ANCHORED"}, {"widths", "8, 12 ,16"}});
        QCOMPARE(settings.integer("head_width"), 100);
        QCOMPARE(settings.choice("update"), "anchored");
        QCOMPARE(settings.integers("widths"), (std::vector{8, 12, 16}));
    }

    void refusesOtherSettingsByName()
    {
        for (const auto& [key, value] :
             std::multimap<std::string, std::string>{{"head_width", "1.5"},
                                                     {"head_width", "0"},
                                                     {"rate", "0,1"},
                                                     {"rate", "nan"},
                                                     {"rate", ""},
                                                     {"widths", "8,"},
                                                     {"update", "other"},
                                                     {"colour", "red"}})
            VERIFY_CONTAINS(errorOf([&] { someSettings().set({{key, value}}); }), key.c_str());
    }
};

QTEST_GUILESS_MAIN(FieldTest)
#include "FieldTest.moc"
