#include "gui/documents/content.h"

#include "model/tr.h"

#include <QFileInfo>

namespace incmap {
namespace {

Result<Target> targetOf(const Request &request, Progress &progress)
{
    if (request.target)
        return *request.target;
    if (!request.pasted.isEmpty())
        return openBytes(request.pasted, Tr::tr("Clipboard"));
    if (request.paths.size() > 1) {
        return openBothSides(request.paths, request.options, progress)
            .map([](const BothSides<Input> &sides) {
                return Target{sides[After], sides[Before]};
            });
    }
    Result<Target> target = openPath(request.paths.value(0), request.options, progress);
    return target && request.splitConflict ? openConflict(target->input) : target;
}

} // namespace

QString Request::origin() const
{
    if (paths.isEmpty())
        return {};
    const QFileInfo last(paths.last());
    if (!last.exists())
        return options.repository + paths.last();
    return last.isDir() ? last.absoluteFilePath() : last.absolutePath();
}

QString Content::title() const
{
    const auto nameOf = [this](Side side) {
        const QString title = release(side).title();
        return title == release(side).input.description() ? baseName(title) : title;
    };
    if (!isComparison() || nameOf(Before) == nameOf(After))
        return nameOf(After);
    return QStringLiteral("%1 → %2").arg(nameOf(Before), nameOf(After));
}

std::vector<Problem> Content::problems() const
{
    return diff ? diff->problems() : release(After).problems;
}

Result<ContentPtr> loadContent(const Request &request, Progress &progress)
{
    const Result<Target> target = targetOf(request, progress);
    if (!target)
        return failure(target.error());
    const auto content = std::make_shared<Content>();
    content->request = request;
    if (target->before) {
        Result<ReleaseDiffPtr> diff = compareInputs(*target->before, target->input, {}, progress);
        if (!diff)
            return failure(diff.error());
        content->diff = *diff;
        content->releases = (*diff)->releases;
    } else {
        const Result<ReleasePtr> release = loadRelease(target->input, {}, progress);
        if (!release)
            return failure(release.error());
        content->releases[After] = *release;
    }
    const Release &latest = content->release(After);
    if (latest.isWhole() || latest.graphs.size() > 1)
        content->stats = fileStatsOf(latest);
    return content;
}

} // namespace incmap
