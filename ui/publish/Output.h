#pragma once

#include "ui/state/View.h"
#include "ui/widgets/Paper.h"

namespace solarflow {

/// A file to make of what the window shows.
struct Output
{
    enum class Kind { Picture, Numbers, Film, Fields };

    /// Its suffix gives the format.
    QString path;
    /// A Figure's name; empty for the page's first, or for a presentation's slide.
    QString figure{};
    /// For a film, in place of the option "slide".
    QString slide{};
    /// For a slide or a film.
    QString note{};
    Paper paper{};

    /// "pdf", "png", "csv", "mp4", "gif" or "nc". These two throw Error for any other suffix.
    QString format() const;
    Kind kind() const;
    /// Of its paper, if nothing else is said.
    int usualWidth() const;

    /// The `solarflow render` command that makes it from a view, for a POSIX shell.
    QString command(const View& view) const;
};

/// Journals' columns: "single", "one-and-a-half" and "double", with their widths in millimetres.
const QList<std::pair<QString, double>>& columnWidths();
int pixelsOf(double millimetres, int dpi);
/// Pixels from a column's name, or a length in px, mm, cm or in. Throws Error for any other text,
/// and outside Paper's limits.
int parseLength(const QString& text, int dpi);

} // namespace solarflow
