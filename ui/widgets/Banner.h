#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace solarflow {

/// A strip for progress, a notice or a failure. Unlike a dialog it never blocks the window.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// `percent` is -1 while it is unknown.
    void showProgress(const QString& activity, int percent);
    /// An empty notice hides the banner.
    void showNotice(const QString& notice);
    /// A notice that goes by itself.
    void showBriefly(const QString& notice);
    void showFailure(const QString& message);
    /// Adds a button for a way out of what is on show.
    void offerRemedy(const QString& text, const std::function<void()>& remedy);

signals:
    void cancelRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Kind { Working, Notice, Failure };

    void showText(Kind kind, const QString& text);

    Kind m_kind = Kind::Notice;
    QLabel* m_text;
    QProgressBar* m_bar;
    QList<QPushButton*> m_remedies;
    QPushButton* m_button;
    QTimer m_expiry;
};

} // namespace solarflow
