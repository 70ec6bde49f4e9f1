#include "field/Version.h"
#include "inference/Device.h"
#include "ui/MainWindow.h"
#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QSaveFile>
#include <QScreen>
#include <QTimer>

#include <iostream>

using namespace solarflow;

namespace {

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
            tr("A data set, a model, a run, or raw files to import. Without one, the demo."),
            "[PATH...]");
        m_parser.addOptions(
            {{"page", tr("The page to show."), "NAME", "explore"},
             {"tab", tr("The page's tab to show, counted from 1."), "N", "1"},
             {"screenshot", tr("Save a picture of the finished window, and exit."), "FILE.png"},
             {"overwrite", tr("Let the picture replace a file.")},
             {"size", tr("The window's size."), "WIDTHxHEIGHT"},
             {"theme", tr("system, light or dark."), "THEME", "system"},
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
        const QMap<QString, Qt::ColorScheme> schemes{{"system", Qt::ColorScheme::Unknown},
                                                     {"light", Qt::ColorScheme::Light},
                                                     {"dark", Qt::ColorScheme::Dark}};
        if (!schemes.contains(word("theme")))
            return refuse("theme", schemes.keys());
        applyTheme(schemes[word("theme")]);

        MainWindow window(word("device").toStdString());
        if (!window.pageNames().contains(word("page")))
            return refuse("page", window.pageNames());
        QSize size(1520, 940);
        if (const QStringList sides = word("size").split('x'); m_parser.isSet("size"))
            size = {sides.first().toInt(), sides.value(1).toInt()};
        else if (picture.isEmpty())
            size = size.boundedTo(window.screen()->availableSize());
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
        // A page may change its tabs for the data.
        if (m_parser.isSet("tab"))
            QObject::connect(
                &window.selection(), &Selection::dataChanged, &window,
                [&] { window.showTab(word("tab").toInt() - 1); }, Qt::SingleShotConnection);
        window.open(m_parser.positionalArguments());
        window.show();
        if (!picture.isEmpty())
            saveWhenIdle(window, picture);
        return QApplication::exec();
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
    installTranslations();
    return Studio(application).run(hasDisplay);
}
