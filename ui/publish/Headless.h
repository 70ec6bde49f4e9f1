#pragma once

#include <QApplication>

#include <array>

namespace solarflow {

/// Qt for a program without a window: it needs no display, and is light and in English.
class Headless
{
public:
    Headless();

    /// Handles events until the widget's background work is done. `check` may throw.
    static void waitFor(const QWidget& widget, const std::function<void()>& check = [] {});

private:
    QByteArrayList m_words{"solarflow", "-platform", "offscreen"};
    std::array<char*, 3> m_arguments{m_words[0].data(), m_words[1].data(), m_words[2].data()};
    int m_count = int(m_arguments.size());
    QApplication m_application{m_count, m_arguments.data()};
};

} // namespace solarflow
