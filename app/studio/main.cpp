#include "field/Version.h"
#include "inference/Device.h"
#include "ui/Language.h"
#include "ui/MainWindow.h"
#include "ui/Preferences.h"
#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QProcess>
#include <QSaveFile>
#include <QScreen>
#include <QStandardPaths>
#include <QTimer>

#include <iostream>

using namespace solarflow;

namespace {

constexpr int restartStatus = 75;

class Studio
{
    Q_DECLARE_TR_FUNCTIONS(Studio)

public:
    explicit Studio(const QApplication& application)
    {
        m_parser.setApplicationDescription(tr("SolarFlow's window."));
        m_parser.addHelpOption();
        m_parser.addVersionOption();
        m_parser.addPositionalArgument(
            "PATH",
            tr("A data set, a model, a run, a workspace, or raw files to import. Without one, what "
               "was open last, or the demo."),
            "[PATH...]");
        m_parser.addOptions(
            {{"page", tr("The page to show."), "NAME", "explore"},
             {"tab", tr("The page's tab to show, counted from 1."), "N", "1"},
             {"screenshot", tr("Save a picture of the finished window, and exit."), "FILE.png"},
             {"overwrite", tr("Let the picture replace a file.")},
             {"size", tr("The window's size."), "WIDTHxHEIGHT"},
             {"theme", tr("system, light or dark."), "THEME"},
             {"language", tr("system, en, de or zh."), "LANGUAGE"},
             {"device", tr("auto, cpu, cuda or cuda:N."), "DEVICE", "auto"}});
        m_parser.process(application);
    }

    int run(bool hasDisplay)
    {
        const QString picture = m_parser.value("screenshot");
        if (!hasDisplay && picture.isEmpty())
            return fail(tr("There is no display. Log in with one, or pass --screenshot FILE.png."));
        if (QFile::exists(picture) && !m_parser.isSet("overwrite"))
            return fail(
                tr("%1 already exists. Choose another file, or pass --overwrite.").arg(picture));
        // A screenshot neither depends on what the user has set up nor changes it.
        const auto preferred = [&](const QString& key) {
            return m_parser.isSet(key) ? word(key) : picture.isEmpty() ? preference(key) : "system";
        };
        if (!colourSchemes().contains(preferred("theme")) && m_parser.isSet("theme"))
            return refuse("theme", colourSchemes().keys());
        applyTheme(colourSchemes().value(preferred("theme")));
        try {
            useLanguage(preferred("language"));
        } catch (const Error& error) {
            if (m_parser.isSet("language"))
                return fail(translated(error.text()));
        }

        MainWindow window(word("device").toStdString());
        if (const QStringList pages = viewOption("page").choices; !pages.contains(word("page")))
            return refuse("page", pages);
        QSize size(1520, 940);
        if (const QStringList sides = word("size").split('x'); m_parser.isSet("size"))
            size = {sides.first().toInt(), sides.value(1).toInt()};
        else if (const QSize room = window.screen()->availableSize() - QSize(0, 60);
                 picture.isEmpty())
            // With room for the title bar.
            size = size.boundedTo(room);
        if (size.isEmpty() || std::max(size.width(), size.height()) > 8192)
            return refuse("size", {"1366x768", "1920x1080", "…"});

        QObject::connect(&window, &MainWindow::failed, [&picture](const QString& message) {
            const int status = fail(message);
            if (!picture.isEmpty())
                QApplication::exit(status);
        });
        window.resize(size);
        window.showPage(word("page"));
        if (!window.showTab(word("tab").toInt() - 1))
            return fail(tr("The page %1 has no tab '%2'.").arg(word("page"), word("tab")));
        // What was asked for wins over a workspace, and over the tab that a page chooses for its
        // data.
        const auto insist = [&] {
            if (m_parser.isSet("size"))
                window.resize(size);
            if (m_parser.isSet("page"))
                window.showPage(word("page"));
            if (m_parser.isSet("tab"))
                window.showTab(word("tab").toInt() - 1);
        };
        QObject::connect(&window.opener(), &Opener::finished, &window, insist,
                         Qt::SingleShotConnection);
        if (picture.isEmpty()) {
            window.resume(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                          m_parser.positionalArguments());
        } else {
            window.open(m_parser.positionalArguments());
            saveWhenIdle(window, picture);
        }
        QObject::connect(&window, &MainWindow::restartRequested,
                         [] { QApplication::exit(restartStatus); });
        window.show();
        return QApplication::exec();
    }

    /// Once the window has gone, and left its workspace.
    int restart() const
    {
        return QProcess::startDetached(QApplication::applicationFilePath(),
                                       {"--device", word("device")})
                   ? 0
                   : 1;
    }

private:
    static int fail(const QString& message)
    {
        std::cerr << "solarflow-studio: " << message.toStdString() << '\n';
        return 1;
    }

    int refuse(const QString& option, const QStringList& choices) const
    {
        return fail(tr("--%1 cannot be '%2'. Use one of %3.")
                        .arg(option, m_parser.value(option), choices.join(", ")));
    }

    QString word(const QString& option) const { return m_parser.value(option).toLower(); }

    static void saveWhenIdle(MainWindow& window, const QString& path)
    {
        auto* timer = new QTimer(&window);
        timer->callOnTimeout([&window, path] {
            if (!window.isIdle())
                return;
            // Painting can itself ask for more, such as thumbnails.
            const QPixmap picture = window.grab();
            if (!window.isIdle())
                return;
            QSaveFile file(path);
            const bool isSaved =
                file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG") && file.commit();
            QApplication::exit(isSaved ? 0
                                       : fail(tr("Cannot write %1: %2. Check the folder.")
                                                  .arg(path, file.errorString())));
        });
        timer->start(50);
    }

    QCommandLineParser m_parser;
};

} // namespace

int main(int argc, char** argv)
{
    prepareRuntime();
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (!hasDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("solarflow");
    QApplication::setApplicationDisplayName("SolarFlow");
    QApplication::setApplicationVersion(QString::fromStdString(productVersion()).section(' ', -1));
    QApplication::setDesktopFileName("solarflow");
    useLanguage("system");
    Studio studio(application);
    const int status = studio.run(hasDisplay);
    return status == restartStatus ? studio.restart() : status;
}
