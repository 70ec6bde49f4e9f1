#pragma once

#include "ui/publish/Output.h"
#include "ui/state/BackgroundTask.h"
#include "ui/state/OpenModels.h"

namespace solarflow {

class Slide;

/// Makes files of what a window shows, one at a time. Only the painting is done on the GUI thread.
class Publisher : public QObject
{
    Q_OBJECT

public:
    Publisher(QWidget& window, std::function<QWidget*()> shownPage, const Selection& selection,
              std::string device);

    /// It replaces any file at the path, and only once the new one is whole.
    void publish(const Output& output);
    void cancel() { m_task.cancel(); }
    bool isBusy() const { return m_task.isBusy(); }

signals:
    /// `percent` is -1 while it is unknown.
    void progressed(const QString& activity, int percent);
    void saved(const QString& path);
    void failed(const QString& message);

private:
    using Request = BackgroundTask::Request;
    using Job = std::function<void(const Request&)>;

    // These gather what a job needs, and throw Error if it cannot be done.
    Job figureJob(const Output& output);
    Job slidesJob(const Output& output);
    Job fieldsJob(const Output& output);

    Progress progressOf(const Request& request);
    /// It is off the screen, and of the paper's shape and colours.
    Slide* preparedSlide(const Paper& paper);

    QWidget& m_window;
    std::function<QWidget*()> m_shownPage;
    const Selection& m_selection;
    /// Null until it is first needed.
    Slide* m_slide = nullptr;
    OpenModels m_models;
    BackgroundTask m_task{this};
};

} // namespace solarflow
