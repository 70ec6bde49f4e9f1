#include "ui/publish/Film.h"

#include "ui/publish/StagedFile.h"

namespace solarflow {
namespace {

constexpr size_t lastFrameRepeats = 2;

QStringList argumentsFor(QSize size, bool isGif)
{
    const QString input =
        QString("-loglevel error -f rawvideo -pixel_format bgr0 -video_size %1x%2 "
                "-framerate 5/4 -i - ")
            .arg(size.width())
            .arg(size.height());
    // Players expect an ordinary frame rate, so each frame is repeated.
    return (input +
            (isGif ? "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=dither="
                     "none -f gif"
                   : "-vf scale=out_color_matrix=bt709,format=yuv420p,fps=10 -colorspace "
                     "bt709 -c:v libx264 -preset veryfast -crf 14 -movflags +faststart -f mp4"))
        .split(' ');
}

} // namespace

QString ffmpegProgram()
{
    const QString own = QStandardPaths::findExecutable(
        "ffmpeg", {QCoreApplication::applicationDirPath(),
                   QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/bin"});
    return own.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : own;
}

void writeFilm(const QString& path, const QString& comment, size_t count,
               const std::function<QImage(size_t)>& frameAt, const Progress& progress)
{
    const QString program = ffmpegProgram();
    if (program.isEmpty())
        throw Error(Text::tr("Films need FFmpeg. Install it, and put it on the path."));
    StagedFile file(path);
    const std::filesystem::path written = file.folder() / "film";
    QProcess ffmpeg;
    const auto stopper = qScopeGuard([&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    const auto waitUntil = [&](size_t done, const std::function<bool()>& holds) {
        do {
            progress(Text::tr("Making the film"), std::min(done, count), count);
        } while (ffmpeg.state() != QProcess::NotRunning && !holds());
    };

    QImage frame;
    for (size_t i = 0; i < count + lastFrameRepeats; ++i) {
        if (i < count)
            frame = frameAt(i);
        if (i == 0)
            ffmpeg.start(program,
                         argumentsFor(frame.size(), path.endsWith(".gif", Qt::CaseInsensitive))
                             << "-metadata" << "comment=" + comment << written.c_str());
        if (!ffmpeg.waitForStarted())
            break;
        ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        waitUntil(i, [&] {
            ffmpeg.waitForBytesWritten(50);
            return ffmpeg.bytesToWrite() == 0;
        });
    }
    ffmpeg.closeWriteChannel();
    waitUntil(count, [&] { return ffmpeg.waitForFinished(50); });
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 || !exists(written))
        throw Error(
            Text::tr("FFmpeg could not write %1: %2")
                .arg(path.toStdString(), ffmpeg.readAllStandardError().trimmed().toStdString()));
    file.commit(written);
}

} // namespace solarflow
