#pragma once

#include "field/Error.h"

#include <QImage>

namespace solarflow {

/// The FFmpeg that came with SolarFlow, or else the one on the path; empty if there is none.
QString ffmpegProgram();

/// Writes an MP4 or a GIF, as the path's suffix says. Each frame is held, the last for longer, and
/// none is made up in between. All have one size, with even sides. It blocks, and throws Error or
/// what the callbacks throw, leaving no file.
void writeFilm(const QString& path, const QString& comment, size_t count,
               const std::function<QImage(size_t)>& frameAt, const Progress& progress);

} // namespace solarflow
