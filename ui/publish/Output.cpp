#include "ui/publish/Output.h"

#include "field/Error.h"
#include "ui/Language.h"

namespace solarflow {
namespace {

QString quoted(QString word)
{
    static const QRegularExpression harmless(R"(\A[\w@:,./=+-]+\z)");
    return harmless.match(word).hasMatch() ? word : "'" + word.replace("'", R"('\'')") + "'";
}

} // namespace

QString Output::format() const
{
    QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"pdf", "png", "csv", "mp4", "gif", "nc"}.contains(suffix))
        throw Error(Text::tr("%1 must end in .pdf, .png, .csv, .mp4, .gif or .nc.")
                        .arg(path.toStdString()));
    return suffix;
}

Output::Kind Output::kind() const
{
    const QMap<QString, Kind> kinds{
        {"csv", Kind::Numbers}, {"mp4", Kind::Film}, {"gif", Kind::Film}, {"nc", Kind::Fields}};
    return kinds.value(format(), Kind::Picture);
}

int Output::usualWidth() const
{
    if (kind() == Kind::Film)
        return format() == "gif" ? 960 : 1920;
    return pixelsOf(columnWidths().last().second, paper.dpi);
}

QString Output::command(const View& view) const
{
    const Kind what = kind();
    const QString place = what == Kind::Film     ? "film"
                          : what == Kind::Fields ? "fields"
                                                 : view.options.value("page", "explore");
    QStringList words{"solarflow", "render", quoted(view.data)};
    const auto add = [&](const QString& flag, const QString& value, bool isWanted = true) {
        if (isWanted && !value.isEmpty())
            words << "--" + flag + (value.startsWith('-') ? "=" : " ") + quoted(value);
    };
    add("out", path);
    add("model", view.model);
    if (place == "compare" || place == "analyse")
        for (const QString& rival : view.rivals->isEmpty() ? QStringList{"none"} : *view.rivals)
            add("against", rival);
    for (const auto& [key, value] : view.overrides)
        add("set", QString("%1=%2").arg(key.c_str(), value.c_str()));
    for (const ViewOption& option : viewOptions())
        add(option.key,
            option.key == "slide" && what == Kind::Film ? slide : view.options.value(option.key),
            option.pages.contains(place));
    add("figure", figure);
    add("language", currentLanguage(), currentLanguage() != "en" && what != Kind::Fields);
    add("note", note, place == "film" || place == "present");
    if (what == Kind::Picture || what == Kind::Film) {
        add("width", QString::number(paper.width) + "px", paper.width != usualWidth());
        add("height", QString::number(paper.height) + "px", paper.height > 0);
        add("dpi", QString::number(paper.dpi), paper.dpi != Paper().dpi);
        add("theme", "dark", paper.isDark);
    }
    return words.join(' ');
}

const QList<std::pair<QString, double>>& columnWidths()
{
    static const QList<std::pair<QString, double>> widths{
        {"single", 89}, {"one-and-a-half", 120}, {"double", 183}};
    return widths;
}

int pixelsOf(double millimetres, int dpi)
{
    return qRound(std::min(millimetres / 25.4 * dpi, 1e9));
}

int parseLength(const QString& text, int dpi)
{
    static const QRegularExpression form(R"(\A(\d+(?:[.,]\d{1,2})?)\s*(px|mm|cm|in|)\z)");
    const QString word = text.trimmed().toLower();
    int pixels = 0;
    if (const QRegularExpressionMatch parts = form.match(word); parts.hasMatch()) {
        const QMap<QString, double> millimetres{{"mm", 1}, {"cm", 10}, {"in", 25.4}};
        pixels = pixelsOf(parts.captured(1).replace(',', '.').toDouble() *
                              millimetres.value(parts.captured(2), 25.4 / dpi),
                          dpi);
    }
    for (const auto& [name, width] : columnWidths())
        if (word == name)
            pixels = pixelsOf(width, dpi);
    if (pixels < Paper::narrowest || pixels > Paper::widest)
        throw Error(Text::tr("'%1' is not a length of %2 to %3 pixels. Write it like 1920px, 89mm "
                             "or 3.5in, or as single, one-and-a-half or double.")
                        .arg(text.toStdString(), Paper::narrowest, Paper::widest));
    return pixels;
}

} // namespace solarflow
