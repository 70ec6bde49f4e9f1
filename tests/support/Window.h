#pragma once

#include "support/Support.h"
#include "ui/MainWindow.h"
#include "ui/Theme.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/widgets/Banner.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

namespace solarflow {

/// The real window, shown, with the ways in which a test acts on it. Each that returns a bool has
/// waited for the window to finish, and says whether it did.
class TestWindow : public MainWindow
{
public:
    TestWindow() : MainWindow("cpu")
    {
        applyTheme(Qt::ColorScheme::Light);
        resize(1366, 768);
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this))
            qFatal("The window did not show.");
    }

    bool settle()
    {
        return QTest::qWaitFor(
            [this] {
                QApplication::processEvents();
                return isIdle();
            },
            120'000);
    }

    bool openAndWait(const QStringList& paths)
    {
        open(paths);
        return settle();
    }

    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        // With no window manager, nothing else makes it active again after a dialog.
        activateWindow();
        if (!QTest::qWaitForWindowActive(this))
            return false;
        QTest::keyClick(this, key, modifiers);
        return settle();
    }

    /// A command in the menus.
    bool trigger(const QString& text)
    {
        for (QAction* action : findChildren<QAction*>())
            if (action->text().remove('&') == text && action->isEnabled()) {
                action->trigger();
                return settle();
            }
        return false;
    }

    /// Picks an entry, with the arrow keys, in the visible combo box that has it and any `other`.
    bool choose(const QString& entry, const QString& other = {})
    {
        for (QComboBox* box : findChildren<QComboBox*>()) {
            const int index = box->findText(entry);
            if (index < 0 || !box->isVisible() || (!other.isEmpty() && box->findText(other) < 0))
                continue;
            for (int i = 0; i < box->count() && box->currentIndex() != index; ++i)
                QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
            return settle() && box->currentText() == entry;
        }
        return false;
    }

    bool chooseTab(const QString& title)
    {
        for (QTabBar* tabs : findChildren<QTabBar*>())
            for (int i = 0; i < tabs->count() && tabs->isVisible(); ++i)
                if (tabs->tabText(i) == title && tabs->isTabVisible(i)) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
                    return settle();
                }
        return false;
    }

    /// Null if no such button is visible. The text is without its shortcut's ampersand.
    QAbstractButton* button(const QString& text) const
    {
        for (QAbstractButton* candidate : findChildren<QAbstractButton*>())
            if (candidate->isVisible() && candidate->text().remove('&') == text)
                return candidate;
        return nullptr;
    }

    /// Waits for the button to be there and enabled.
    bool click(const QString& text)
    {
        if (!QTest::qWaitFor([&] { return button(text) && button(text)->isEnabled(); }, 120'000))
            return false;
        QTest::mouseClick(button(text), Qt::LeftButton, {}, {8, button(text)->height() / 2});
        return settle();
    }

    /// Into the field of that name, in place of what is there.
    void type(const QString& field, const QString& text)
    {
        auto* line = findChildren<QLineEdit*>(field).last();
        line->selectAll();
        QTest::keyClicks(line, text);
    }

    /// Presses Save… and answers the file dialog.
    bool saveAs(const fs::path& path)
    {
        if (!click("Save…"))
            return false;
        type("fileNameEdit", text(path));
        QTest::keyClick(findChildren<QLineEdit*>("fileNameEdit").last(), Qt::Key_Return);
        return settle();
    }

    LinkedMaps& maps() const { return *findChild<LinkedMaps*>("sceneMaps"); }

    QStringList mapTitles() const
    {
        QStringList titles;
        for (const MapPanel& panel : maps().panels())
            titles << panel.title;
        return titles;
    }

    /// Of the visible labels and buttons.
    QStringList texts() const
    {
        QStringList all;
        for (const QWidget* widget : findChildren<QWidget*>())
            if (widget->isVisible() && (qobject_cast<const QLabel*>(widget) ||
                                        qobject_cast<const QAbstractButton*>(widget)))
                all << widget->property("text").toString();
        return all;
    }
};

} // namespace solarflow
