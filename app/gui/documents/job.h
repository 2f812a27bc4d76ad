#pragma once

#include "base/progress.h"

#include <QObject>

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace incmap {

/// Runs one piece of work at a time off the UI thread. Starting another cancels the last and drops
/// its result.
class Job final : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent);
    /// Cancels. The work holds only values, so it may wind down after this is gone.
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    /// `work(Progress &)` must hold values only; `done(result)` runs on the UI thread. Work that
    /// runs out of memory ends as if cancelled, and the window says so.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        const auto result =
            std::make_shared<std::optional<std::invoke_result_t<Work, Progress &>>>();
        launch([result,
                work = std::move(work)](Progress &progress) { result->emplace(work(progress)); },
               [result, done = std::move(done)] { done(std::move(**result)); });
    }

    void cancel();
    bool isRunning() const { return m_progress != nullptr; }
    /// Null when nothing runs.
    const Progress *progress() const { return m_progress.get(); }

    /// Whether any job in or below `owner` is running.
    static bool anyRunningIn(const QObject *owner);

signals:
    void runningChanged();

private:
    void launch(std::function<void(Progress &)> work, std::function<void()> done);

    std::shared_ptr<Progress> m_progress;
};

} // namespace incmap
