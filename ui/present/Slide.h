#pragma once

#include "ui/present/Deck.h"

namespace solarflow {

class LinkedMaps;
class SolidView;

/// Draws a slide at any size, for the screen and for films. Its text grows with it.
class Slide : public QWidget
{
    Q_OBJECT

public:
    /// What the presenter adds to the content.
    struct Staging
    {
        /// The values of the options "zoom" and "turn".
        QList<double> zoom{};
        QList<double> turn{};
        QString note{};

        static Staging of(const Selection& selection, const QString& note);
    };

    explicit Slide(QWidget* parent = nullptr);

    void showContent(const SlideContent& content, const Staging& staging);
    /// In place of all else.
    void showMessage(const QString& message);

    const SlideContent& content() const { return m_content; }
    LinkedMaps& maps() const { return *m_maps; }
    SolidView& solid() const { return *m_solid; }

signals:
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void paintHeader(QPainter& painter) const;
    void paintCaption(QPainter& painter) const;

    SlideContent m_content;
    QString m_note;
    QString m_message;
    LinkedMaps* m_maps;
    SolidView* m_solid;
    Plot* m_plot;
    QRect m_header;
    QRect m_caption;
};

} // namespace solarflow
