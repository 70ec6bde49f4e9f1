#include "ui/Wording.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <QLocale>
#include <QTimeZone>

namespace solarflow {
namespace {

QDateTime dateTime(Time time)
{
    return QDateTime::fromSecsSinceEpoch(secondsSince1970(time), QTimeZone::UTC);
}

} // namespace

QString translated(const Text& text)
{
    return QString::fromStdString(text.translated([](const std::string& source) {
        return QCoreApplication::translate("solarflow::Text", source.c_str()).toStdString();
    }));
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mark(R"(\(&.\)|&)");
    return text.remove(mark);
}

QStringList slideNames()
{
    return {translated(Text::tr("Maps")), translated(Text::tr("Relief")),
            translated(Text::tr("Stack")), translated(Text::tr("Time-lapse"))};
}

QString unitsText(const std::string& units)
{
    const QHash<QString, QString> spellings{
        {"W m-2", "W/m²"}, {"degree", "°"}, {"degC", "°C"}, {"1", ""}};
    return spellings.value(QString::fromStdString(units), QString::fromStdString(units));
}

QString numberText(double value, double scale)
{
    if (!std::isfinite(value))
        return "–";
    const int decimals = std::clamp(3 - int(std::floor(std::log10(std::abs(scale) + 1e-12))), 1, 9);
    const QLocale locale;
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    return locale.toString(roundsToZero ? 0 : value, 'f', decimals)
        .replace(locale.negativeSign(), "−");
}

QString valueText(double value, double scale, const QString& units)
{
    QString number = numberText(value, scale);
    if (units.isEmpty() || !std::isfinite(value))
        return number;
    return number + (units == "°" ? "" : " ") + units;
}

QString tickText(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', 6).replace(locale.negativeSign(), "−");
}

QString powerOfTenText(int exponent)
{
    QString text = "10";
    for (const QChar digit : QString::number(exponent))
        text += digit == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString markedIfTrained(const QString& name, bool wasTrained)
{
    return wasTrained ? name + " †" : name;
}

QString baselineTitle(const DataDescription& data)
{
    if (!data.isGeographic())
        return translated(Text::tr("Bicubic baseline"));
    const bool isEra5 = data.origin.starts_with("ERA5") ||
                        std::ranges::contains(data.channels, "era_ssrd",
                                              [](const Channel& c) { return c.quantity.name; });
    return translated(isEra5 ? Text::tr("ERA5 baseline") : Text::tr("Baseline"));
}

std::filesystem::path typedPath(const QString& text)
{
    QString path = text.trimmed();
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return path.isEmpty() ? "" : QDir::cleanPath(QDir().absoluteFilePath(path)).toStdString();
}

QString wavelengthLabel(const Grid& grid)
{
    return translated(grid.isGeographic ? Text::tr("Wavelength (km)")
                                        : Text::tr("Wavelength (cells)"));
}

QString powerLabel(const Grid& grid, const QString& units)
{
    return translated(grid.isGeographic ? Text::tr("(%1)² km²").arg(units.toStdString())
                                        : Text::tr("Power"));
}

QString withUnits(const QString& name, const QString& units)
{
    return units.isEmpty()
               ? name
               : translated(Text::tr("%1 (%2)").arg(name.toStdString(), units.toStdString()));
}

QString latitudeText(double degrees)
{
    if (degrees == 0)
        return tickText(0) + "°";
    return translated((degrees < 0 ? Text::tr("%1°S") : Text::tr("%1°N"))
                          .arg(tickText(std::abs(degrees)).toStdString()));
}

QString longitudeText(double degrees)
{
    degrees = std::remainder(degrees, 360);
    if (degrees == 0 || std::abs(degrees) == 180)
        return tickText(std::abs(degrees)) + "°";
    return translated((degrees < 0 ? Text::tr("%1°W") : Text::tr("%1°E"))
                          .arg(tickText(std::abs(degrees)).toStdString()));
}

QString placeText(const Grid& grid, Cell cell)
{
    if (!grid.isGeographic)
        return translated(Text::tr("row %1, column %2").arg(cell.row, cell.column));
    return latitudeText(grid.latitude.at(cell.row)) + " " +
           longitudeText(grid.longitude.at(cell.column));
}

QString durationText(double seconds)
{
    const auto in = [seconds](const Text& pattern, double unit) {
        const double count = seconds / unit;
        return translated(pattern.arg(
            QLocale().toString(count, 'f', unit >= 3600 && count < 10 ? 1 : 0).toStdString()));
    };
    if (seconds < 90)
        return in(Text::tr("%1 s"), 1);
    if (seconds < 90 * 60)
        return in(Text::tr("%1 min"), 60);
    return seconds < 48 * 3600 ? in(Text::tr("%1 h"), 3600) : in(Text::tr("%1 days"), 86400);
}

QString dayText(const Interval& interval, bool isGeographic)
{
    if (!isGeographic)
        return translated(Text::tr("Case %1").arg(interval.caseNumber()));
    //: A date format, in the letters of Qt's QDate::toString().
    return QLocale().toString(dateTime(interval.start).date(), translated(Text::tr("d MMM yyyy")));
}

QString hoursText(const Interval& interval, bool isGeographic)
{
    if (!isGeographic)
        return translated(Text::tr("part %1").arg(interval.partNumber()));
    const auto clock = [](Time time) { return dateTime(time).toString("HH:mm").toStdString(); };
    if (interval.start == interval.end)
        return translated(Text::tr("%1 UTC").arg(clock(interval.start)));
    return translated(Text::tr("%1–%2 UTC").arg(clock(interval.start), clock(interval.end)));
}

QString sceneTimeText(const SampleInfo& scene, bool isGeographic)
{
    return translated(Text::tr("%1, %2 · %3 split")
                          .arg(dayText(scene.interval, isGeographic).toStdString(),
                               hoursText(scene.interval, isGeographic).toStdString(),
                               splitName(scene.split)));
}

QString sceneText(const SampleSource& data, size_t index)
{
    const SampleInfo& scene = data.samples()[index];
    const bool isGeographic = data.description().isGeographic();
    return translated(Text::tr("%1, %2, %3")
                          .arg(data.description().sites[scene.site].name,
                               dayText(scene.interval, isGeographic).toStdString(),
                               hoursText(scene.interval, isGeographic).toStdString()));
}

QString dataTitle(const SampleSource& data)
{
    if (!data.description().simulated)
        return QFileInfo(QString::fromStdString(data.name())).fileName();
    return translated(data.description().isGeographic() ? Text::tr("Simulated skies")
                                                        : Text::tr("Simulated flows"));
}

} // namespace solarflow
