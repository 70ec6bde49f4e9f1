#include "support/RawFixture.h"
#include "support/Window.h"
#include "ui/Language.h"

#include <QAccessible>
#include <QDialog>
#include <QScrollArea>
#include <QXmlStreamReader>

using namespace solarflow;

// It runs at each of the scales in CMakeLists.txt.

namespace {

QString describe(const QWidget& widget)
{
    return QString("%1 '%2' in %3")
        .arg(widget.metaObject()->className(), widget.property("text").toString(),
             widget.parentWidget()->metaObject()->className());
}

/// What is cut off, or has no name for a screen reader.
QStringList faultsIn(const QWidget& window)
{
    QStringList faults;
    if (window.width() > 1366 || window.height() > 768)
        faults << QString("needs %1 x %2").arg(window.width()).arg(window.height());
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        const auto* label = qobject_cast<QLabel*>(widget);
        const bool isOneLine = label ? !label->wordWrap()
                                     : widget->inherits("QPushButton") ||
                                           widget->inherits("QCheckBox") ||
                                           widget->inherits("QTabBar");
        if (isOneLine && widget->sizeHint().width() > widget->width())
            faults << describe(*widget) + " is cut off";
        if (const auto* area = qobject_cast<QScrollArea*>(widget);
            area && area->widget()->width() > area->viewport()->width())
            faults << describe(*area->widget()) + " scrolls sideways";
        const bool takesKeys = widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy();
        if (takesKeys &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->relations(QAccessible::Label).isEmpty())
            faults << describe(*widget) + " has no name";
    }
    return faults;
}

/// For a person to look at, in both themes, if SOLARFLOW_SCREENSHOTS names a folder.
void savePictures(TestWindow& window, QWidget& widget, const QString& name)
{
    const QString folder = qEnvironmentVariable("SOLARFLOW_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    for (const QString theme : {"dark", "light"}) {
        applyTheme(colourSchemes()[theme]);
        QVERIFY(window.settle() &&
                widget.grab().save(QString("%1/%2-%3.png").arg(folder, name, theme)));
    }
}

QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder("%[1-9nvm]");
    QStringList all;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        all << match.captured();
    all.sort();
    all.removeDuplicates();
    return all;
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().c_str()); }
    void cleanup() { useLanguage("en"); }

    void everyTranslationKeepsItsPlaceholders()
    {
        for (const auto& [code, name] : languages()) {
            QXmlStreamReader xml(QByteArray::fromStdString(
                contentOf(sourceFolder() / "i18n" / ("solarflow_" + code + ".ts").toStdString())));
            QString source;
            bool isPlural = false;
            while (xml.readNext() != QXmlStreamReader::Invalid)
                if (!xml.isStartElement())
                    continue;
                else if (xml.name() == u"message")
                    isPlural = xml.attributes().hasAttribute("numerus");
                else if (xml.name() == u"source")
                    source = xml.readElementText();
                else if (xml.name() == (isPlural ? u"numerusform" : u"translation"))
                    QVERIFY2(placeholdersOf(xml.readElementText()) == placeholdersOf(source),
                             qPrintable(source));
            QVERIFY(!source.isEmpty());
        }
    }

    void everyPageFitsASmallScreenAndNamesItsControls_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("level");
        QTest::newRow("English") << "en" << "Level 8 of 8";
        QTest::newRow("German") << "de" << "Stufe 8 von 8";
        QTest::newRow("Chinese") << "zh" << "级";
    }

    void everyPageFitsASmallScreenAndNamesItsControls()
    {
        QFETCH(QString, language);
        QFETCH(QString, level);
        useLanguage(language);
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:18:5"}));
        VERIFY_CONTAINS(window.mapTitles()[1], level);
        QStringList faults;
        for (const QString& page : viewOption("page").choices) {
            window.showPage(page);
            const auto* tabs = window.page(page).findChild<QTabBar*>();
            for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
                if (tabs && !tabs->isTabVisible(tab))
                    continue;
                QVERIFY(window.showTab(tab) && window.settle());
                savePictures(window, window, QString("%1-%2-%3").arg(language, page).arg(tab));
                for (const QString& fault : faultsIn(window))
                    faults << QString("%1 %2: %3").arg(page).arg(tab).arg(fault);
            }
        }
        window.showPage("explore");
        window.playlist().addSelection();
        for (const QKeyCombination key : {Qt::CTRL | Qt::Key_E, Qt::CTRL | Qt::Key_R,
                                          Qt::CTRL | Qt::Key_B, QKeyCombination(Qt::Key_F1)}) {
            QVERIFY(window.press(key.key(), key.keyboardModifiers()));
            QDialog* dialog = window.findChildren<QDialog*>().last();
            QVERIFY(dialog->isVisible());
            savePictures(window, *dialog, language + "-" + QKeySequence(key).toString());
            faults += faultsIn(*dialog);
            dialog->reject();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theTabKeyGoesColumnByColumn()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:3:5"}));
        window.button("Explore")->setFocus();
        QStringList order;
        do {
            order << QAccessible::queryAccessibleInterface(window.focusWidget())
                         ->text(QAccessible::Name);
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        } while (window.focusWidget() != window.button("Explore") && order.size() < 100);
        qsizetype place = 0;
        for (const char* name :
             {"Data", "Open", "Scenes", "Change", "Maps", "Play", "Step", "Seed"}) {
            place = order.indexOf(name, place);
            QVERIFY2(place > 0, qPrintable(name + (" in " + order.join(", "))));
        }
    }

    void aClickPicksTheCellThatIsDrawnUnderIt()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch / "raw")}));
        const MapPanel reference = window.maps().panels()[2];
        const QRect frame = window.maps().frames()[2];
        const QPoint point =
            frame.topLeft() +
            QPointF((RawFixture::marker.column + 0.5) * frame.width() / RawFixture::columns,
                    (RawFixture::marker.row + 0.5) * frame.height() / RawFixture::rows)
                .toPoint();
        QCOMPARE(window.maps().grab().toImage().pixel(point * window.devicePixelRatio()),
                 reference.scale.colourAt(reference.scale.position(RawFixture::markerValue)));
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          window.maps().mapTo(&window, point));
        QVERIFY(window.selection().pixel() == RawFixture::marker);
    }

private:
    Scratch m_home;
};

QTEST_MAIN(AccessTest)
#include "AccessTest.moc"
