#include "trim/survey.h"

#include "base/text.h"
#include "base/tr.h"
#include "tree/disktree.h"
#include "trim/standardnames.h"

#include <QTemporaryFile>

#include <numeric>

namespace incmap {

Result<std::unique_ptr<Survey>> Survey::of(const Release &release, Build &build,
                                           const Progress &progress)
{
    auto survey = std::make_unique<Survey>(release, build);
    std::vector<int> all(build.units().size());
    std::iota(all.begin(), all.end(), 0);
    std::atomic<int> done = 0;
    build.traceAll(all, progress, [&](int unit, const Result<Trace> &trace) {
        survey->m_units[unit] =
            trace.map([&](const Trace &each) { return survey->m_readings.add(each); });
        progress.describe(Tr::tr("Measuring: %1 of %2").arg(++done).arg(all.size()));
    });
    survey->readProjectFiles(progress);
    if (progress.isCancelled())
        return cancellation();
    survey->traceStandardHeaders(build, progress);
    survey->linkFiles();
    survey->readOutsideFiles(progress);
    if (progress.isCancelled())
        return cancellation();
    return survey;
}

Survey::Survey(const Release &release, const Build &build)
    : m_release(release)
    , m_readings(build.paths())
    , m_units(build.units().size(), cancellation())
    , m_names(build.paths().size())
    , m_lists(build.paths().size())
    , m_isEditable(build.paths().size())
{}

QString Survey::nameOf(int file) const
{
    if (isProject(file))
        return projectFile(file).path;
    if (linksTo(file).empty())
        return nameOfBytes(baseName(m_readings.paths()[file]));
    const std::string &name = linksTo(file).front().second->name;
    return nameOfBytes(name.substr(1, name.size() - 2));
}

Digraph Survey::graphWith(Edits edits, bool onlySure) const
{
    std::set<Ends> cuts;
    Digraph::Pairs pairs;
    for (const Edit &edit : edits) {
        cuts.insert(edit.cut);
        for (const Edit::Addition &addition : edit.additions)
            pairs.push_back(addition.ends);
    }
    for (int file = 0; file < size(); ++file) {
        for (const Link &link : m_links[file]) {
            if ((link.isSure || !onlySure) && (!isProject(file) || !cuts.contains({file, link.to})))
                pairs.emplace_back(file, link.to);
        }
    }
    return {size(), pairs};
}

void Survey::readProjectFiles(const Progress &progress)
{
    const FileTree &tree = *m_release.input.source;
    forEachOnAllCores(m_lists.size(), progress, [&](std::size_t id) {
        const std::string &path = m_release.sources.paths[id];
        const Result<QByteArray> text = tree.read(path);
        m_lists[id] = std::make_unique<const IncludeList>(path, text.value_or(QByteArray()));
        m_names[id] =
            namesIn(text.and_then([](const QByteArray &bytes) { return decodeText(bytes, {}); })
                        .value_or(TextFile())
                        .text);
        m_isEditable[id] = char(
            text && m_lists[id]->isEditable() && !tree.linkText(path)
            && (projectFile(int(id)).role != Role::ThirdParty || projectFile(int(id)).counts()));
    });
}

/// An edit may add a standard header that no unit has read so far.
void Survey::traceStandardHeaders(const Build &build, const Progress &progress)
{
    std::set<QByteArray> headers;
    for (const Names &names : m_names) {
        for (const QByteArray &name : names.used) {
            for (const QByteArray &header : standardHeadersOf(name))
                headers.insert(header);
        }
    }
    for (int unit = 0; unit < std::ssize(m_units) && !headers.empty(); ++unit) {
        if (!m_units[unit] || !isSourceFile(build.units()[unit].command.file)
            || build.units()[unit].command.file.endsWith(u".c"))
            continue;
        QTemporaryFile source;
        headers.insert("iosfwd");
        for (const QByteArray &header : source.open() ? headers : std::set<QByteArray>())
            source.write("#if __has_include(<" + header + ">)\n#include <" + header
                         + ">\n#endif\n");
        source.close();
        if (const Result<Trace> trace =
                build.trace(unit, progress, source.fileName().toStdString()))
            m_readings.add(*trace);
        return;
    }
}

void Survey::linkFiles()
{
    m_links.resize(m_readings.paths().size());
    for (const TracedInclude &include : m_readings.includes()) {
        m_links[include.from].push_back({include.to, include.line, include.name});
        if (include.name.starts_with('<') && !isProject(include.to)
            && !m_angled.contains(bytesOf(include.spelling())))
            m_angled.insert(bytesOf(include.spelling()), include.to);
    }
    for (FileId id = 0; id < m_readings.projectFiles(); ++id)
        addUntakenLinks(id);
    m_includers.resize(m_links.size());
    for (FileId id = 0; id < m_readings.projectFiles(); ++id) {
        // The units finish in any order.
        std::ranges::sort(m_links[id], {}, [this](const Link &link) {
            return std::tie(link.line, m_readings.paths()[link.to]);
        });
        for (const Link &link : m_links[id]) {
            if (link.line > 0)
                m_includers[link.to].emplace_back(id, &link);
        }
    }
    m_readers.resize(m_links.size());
    for (int unit = 0; unit < std::ssize(m_units); ++unit) {
        for (const int file : m_units[unit] ? std::span(m_units[unit]->files) : std::span<int>())
            m_readers[file].push_back(unit);
    }
}

void Survey::addUntakenLinks(FileId id)
{
    std::vector<Link> &links = m_links[id];
    const QByteArrayList lines = m_lists[id]->text().split('\n');
    for (const Include &include : projectFile(id).includes) {
        const auto taken = std::ranges::find(links, include.line, &Link::line);
        const int to =
            isProject(include.to) ? include.to : standardHeader(include.spelling.toUtf8());
        const bool isAngled =
            lines.value(include.line - 1).contains('<' + include.spelling.toUtf8());
        if (taken != links.end())
            taken->isConditional = include.isConditional();
        else if (to >= 0)
            links.push_back(
                {to, include.line,
                 (isAngled ? u'<' + include.spelling + u'>' : u'"' + include.spelling + u'"')
                     .toStdString(),
                 include.certain && !include.isConditional(), include.isConditional()});
    }
}

void Survey::readOutsideFiles(const Progress &progress)
{
    const DiskTree disk(QStringLiteral("/"), true);
    const std::size_t first = m_names.size();
    m_names.resize(m_links.size());
    forEachOnAllCores(m_names.size() - first, progress, [&](std::size_t i) {
        Names &names = m_names[first + i] =
            namesIn(disk.read(m_readings.paths()[first + i].substr(1)).value_or(QByteArray()));
        // Nothing is added to a library's headers, so only the macros that steer them matter.
        names.used = names.usedWhole = names.usedUnseen = names.usedPlainly = {};
    });
    for (int file = 0; file < size(); ++file) {
        for (const QByteArray &name : std::as_const(m_names[file].declared))
            m_declarers[name].push_back(file);
    }
}

} // namespace incmap
