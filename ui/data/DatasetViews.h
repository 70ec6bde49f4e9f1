#pragma once

#include "dataset/DataSummary.h"
#include "dataset/ImportReport.h"

#include <QTableView>

class QGridLayout;
class QLabel;

// The tabs of the Data page that show the open data set.

namespace solarflow {

class Calendar;
class Plot;

/// Sentences as a list that can be selected and scrolled, under headings.
class Account : public QWidget
{
    Q_OBJECT

public:
    struct Section
    {
        QString title;
        std::vector<Text> sentences;
    };

    Account();

    /// Those without sentences are left out.
    void setSections(const QList<Section>& sections);

private:
    QLabel* m_text;
};

/// The calendar, the mean daily curves and the import's report.
class OverviewView : public QWidget
{
    Q_OBJECT

public:
    OverviewView();

    Calendar& calendar() const { return *m_calendar; }
    void showReport(const SampleSource& source, const std::optional<ImportReport>& report);
    /// With no samples read, it says that they are being read.
    void showSummary(const DataSummary& summary, const DataDescription& source);

private:
    Calendar* m_calendar;
    Plot* m_curves;
    Account* m_account;
};

/// A histogram of each field.
class ChannelsView : public QWidget
{
    Q_OBJECT

public:
    ChannelsView();

    void showSummary(const DataSummary& summary, const DataDescription& source);

private:
    QGridLayout* m_grid;
    QLabel* m_note;
    QList<Plot*> m_plots;
};

/// Every dropped period, with its reason.
class DroppedView : public QTableView
{
    Q_OBJECT

public:
    DroppedView();

    void showDropped(std::vector<Dropped> dropped, const std::vector<Site>& sites);

private:
    class Model;
    Model* m_model;
};

} // namespace solarflow
