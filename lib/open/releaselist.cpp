#include "open/releaselist.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/doxygennames.h"
#include "open/gitseries.h"
#include "open/releasefolders.h"

#include <QDir>
#include <QRegularExpression>

namespace incmap {
namespace {

/// Each path without the start and the end that all share.
QStringList labelsOfPaths(const QStringList &paths)
{
    static const QRegularExpression separator(QStringLiteral("[/:]"));
    std::vector<QStringList> parts;
    for (const QString &path : paths) {
        const QFileInfo info(path);

        QStringList &own =
            parts.emplace_back((info.exists() ? QDir::cleanPath(info.absoluteFilePath()) : path)
                                   .split(separator, Qt::SkipEmptyParts));
        if (isWebAddress(path) && own.size() > 2
            && parseDocName(own.last().toStdString()).type != DocName::Type::Unknown)
            own.removeLast();
        while (own.size() > 1 && isCommonFolderName(own.last()))
            own.removeLast();
    }
    const auto allEndAlike = [&parts] {
        return std::ranges::all_of(parts, [&parts](const QStringList &own) {
            return own.size() > 1 && own.last() == parts.front().last();
        });
    };
    while (parts.size() > 1 && allEndAlike()) {
        for (QStringList &own : parts)
            own.removeLast();
    }
    QStringList labels;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const bool isRevision =
            !QFileInfo::exists(paths[i]) && paths[i].contains(u':') && !isWebAddress(paths[i]);
        labels << (isRevision ? paths[i].section(u':', 0, 0)
                              : withoutArchiveSuffix(parts[i].value(parts[i].size() - 1)));
    }
    return labels;
}

Result<std::vector<ListedRelease>> releasesOfOnePath(const QString &path,
                                                     const OpenOptions &options, Progress &progress)
{
    if (isWebAddress(path))
        return failure(path, 0,
                       Tr::tr("a site cannot be searched for releases; give the address of each"));
    auto releases = locateTree(path, options, progress).and_then([&](const Tree &tree) {
        return releasesIn(tree, options, progress);
    });
    if (!releases && releases.error().cause == Problem::Cause::Missing && isGitSeries(path + u':'))
        return failure(
            path, 0,
            Tr::tr("no such file or folder; a range of commits, or tags, need a colon at the end"));
    if (releases && releases->size() < 2)
        return failure(
            path, 0,
            Tr::tr("this does not hold several releases. For a history, give several "
                   "paths, a range of commits such as v1.0..HEAD:, or tags as in 'v*:'"));
    return releases;
}

Result<std::vector<ListedRelease>> releasesOfPaths(const QStringList &paths,
                                                   const OpenOptions &options)
{
    const QStringList labels = labelsOfPaths(paths);
    std::vector<ListedRelease> releases;
    for (qsizetype i = 0; i < paths.size() && releases.size() <= limits::releases; ++i) {
        if (!isGitSeries(paths[i])) {
            releases.push_back(
                {paths[i], labels[i], std::bind_front(locateTree, paths[i], options)});
            continue;
        }
        Result<std::vector<ListedRelease>> series = listGitSeries(options.repository, paths[i]);
        if (!series)
            return series;
        std::ranges::move(*series, std::back_inserter(releases));
    }
    return releases;
}

} // namespace

tl::unexpected<Problem> tooManyReleases(const QString &path)
{
    return failure(
        path, 0,
        Tr::tr("too many releases for one history: the limit is %1").arg(limits::releases));
}

Result<ReleaseList> ReleaseList::of(const QStringList &paths, const OpenOptions &options,
                                    Progress &progress)
{
    auto releases = namesHistory(paths) || paths.size() > 1
                        ? releasesOfPaths(paths, options)
                        : releasesOfOnePath(paths.value(0), options, progress);
    if (!releases)
        return failure(releases.error());
    if (releases->size() > limits::releases)
        return tooManyReleases(paths.size() == 1 ? paths.first() : QString());
    ReleaseList list;
    list.m_releases = std::move(*releases);
    list.m_options = options;
    return list.chooseSettings(progress).map([&list] { return std::move(list); });
}

Result<Input> ReleaseList::open(int release, Progress &progress) const
{
    return m_releases[release]
        .locate(progress)
        .and_then(
            [&](const Tree &tree) { return surveyTree(tree, m_options, progress, &m_settings); })
        .and_then([this](const SurveyedTree &tree) { return inputOfTree(tree, m_options); });
}

Result<void> ReleaseList::chooseSettings(Progress &progress)
{
    Result<Tree> newest = cancellation();
    for (auto release = m_releases.rbegin();
         !newest && release != m_releases.rend() && !progress.isCancelled(); ++release)
        newest = release->locate(progress);
    const Result<SurveyedTree> surveyed =
        newest.and_then([&](const Tree &tree) { return surveyTree(tree, m_options, progress); });
    if (!surveyed)
        return failure(surveyed.error());
    m_settings.project = surveyed->project;
    m_settings.rootInProject = surveyed->rootInProject;

    // As in a comparison: if one end has only sources, a release that has both is read as sources.
    const auto oldestHoldsOnlySources = [&] {
        const auto oldest = m_releases.front().locate(progress).and_then(
            [&](const Tree &tree) { return surveyTree(tree, m_options, progress, &m_settings); });
        return oldest && oldest->holdsOnlySources();
    };
    ProjectFile project = surveyed->project ? *surveyed->project : ProjectFile();
    if (!project.reading && surveyed->holdsCode
        && (!surveyed->holdsDocs() || oldestHoldsOnlySources())) {
        project.reading = Reading::Sources;
        m_settings.project = std::make_shared<const ProjectFile>(std::move(project));
    }
    return {};
}

bool namesHistory(const QStringList &paths)
{
    return paths.size() > 2 || std::ranges::any_of(paths, isGitSeries);
}

} // namespace incmap
