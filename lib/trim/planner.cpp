#include "trim/planner.h"

#include "analysis/reach.h"
#include "base/text.h"
#include "base/tr.h"
#include "graph/standardheaders.h"
#include "trim/standardnames.h"

#include <QDir>
#include <QRegularExpression>

namespace incmap {
namespace {

std::vector<bool> flagsOf(const std::vector<int> &files, int size)
{
    std::vector<bool> flags(size);
    for (const int file : files)
        flags[file] = true;
    return flags;
}

/// A header of standard C or C++, with its brackets.
bool isOnEverySystem(const std::string &name)
{
    const QString spelling = fromUtf8(name.substr(1, name.size() - 2));
    return name.starts_with('<') && !spelling.contains(u'/')
           && isStandardHeader(spelling.endsWith(u".h") ? u'c' + spelling.chopped(2) : spelling);
}

QString wordOf(const QByteArray &name)
{
    return name == ".~" ? QStringLiteral("delete")
                        : QString::fromLatin1(name).remove(u'.').remove(u'(');
}

} // namespace

/// One call of plan().
class Planner::Planning
{
public:
    Planning(const Planner &planner, const Ends &cut, Edits earlier)
        : m_planner(planner)
        , m_survey(planner.m_survey)
        , m_edit{cut,
                 std::ranges::find(m_survey.linksFrom(cut.first), cut.second, &Survey::Link::to)
                     ->line}
        , m_before(m_survey.graphWith(earlier, false))
        , m_isBehind(flagsOf(m_before.reachable(cut.second), m_survey.size()))
    {
        std::vector<Edit> all(earlier.begin(), earlier.end());
        all.push_back(m_edit);
        m_after = m_survey.graphWith(all, true);
        m_alwaysGetsIt =
            flagsOf(planner.m_unconditionalIncluders.reachable(cut.first), m_survey.size());
        for (const Edit &edit : earlier) {
            for (const PlainClass &declared : edit.declarations)
                m_announced.emplace(edit.cut.first, declared.name);
            m_cuts.insert(edit.cut);
        }
    }

    Result<Edit> plan(const Needs &needs, int mostLines)
    {
        // What a header gains may serve the files above it.
        std::vector<int> files = m_before.reversed().reachable(m_edit.cut.first);
        const std::vector<int> order = componentsOf(m_before);
        std::ranges::stable_sort(files, {}, [&order](int file) { return order[file]; });
        for (const int file : files) {
            if (!m_survey.isProject(file))
                continue;
            startAt(file);
            for (const auto &[needer, header] : needs) {
                if (Result<void> added = needer == file ? add(header, {}) : Result<void>(); !added)
                    return failure(added.error());
            }
            if (Result<void> served = serveUses().and_then([this] { return checkBorrowers(); });
                !served)
                return failure(served.error());
            if (m_edit.size() > mostLines)
                return failure(
                    {}, 0, Tr::tr("it saves too little for the files that would need it instead"));
        }
        return m_edit;
    }

private:
    void startAt(int file)
    {
        m_file = file;
        m_remains.assign(m_survey.size(), false);
        m_remaining.clear();
        keep(file);
    }

    /// The file in hand gets this one, with all that it leads to.
    void keep(int file)
    {
        for (std::vector<int> waiting{file}; !waiting.empty();) {
            const int next = waiting.back();
            waiting.pop_back();
            if (m_remains[next])
                continue;
            m_remains[next] = true;
            m_remaining.push_back(next);
            std::ranges::transform(m_after.from(next), std::back_inserter(waiting),
                                   &Digraph::Arc::to);
            for (const Edit::Addition &addition : m_edit.additions) {
                if (addition.ends.first == next)
                    waiting.push_back(addition.ends.second);
            }
        }
    }

    bool isLost(int file) const { return m_isBehind[file] && !m_remains[file]; }
    bool isEdited() const { return m_file == m_edit.cut.first; }
    bool isUnseen(const QByteArray &name) const
    {
        return !m_planner.m_isCompiled[m_file]
               || m_survey.namesOf(m_file).usedUnseen.contains(name);
    }

    /// -1 unless the name goes with the cut. A source needs the header that declares its functions,
    /// and one overload does not stand in for another.
    int lostDeclarerOf(const QByteArray &name) const
    {
        int lost = -1;
        bool remains = false;
        for (const int declarer : m_survey.declarersOf(name)) {
            if (isLost(declarer)
                && (lost < 0
                    || m_survey.readings().paths()[declarer] < m_survey.readings().paths()[lost]))
                lost = declarer;
            remains =
                remains || (m_remains[declarer] && (declarer != m_file || !name.endsWith('(')));
        }
        const bool mayOverload =
            lost >= 0 && name.endsWith('(') && m_survey.isProject(lost) && isUnseen(name);
        return remains && !mayOverload ? -1 : lost;
    }

    Result<void> serveUses()
    {
        const Names &names = m_survey.namesOf(m_file);
        // The heaviest first, since it may bring the others.
        std::vector<std::tuple<qint64, QByteArray>> wanted;
        for (const QByteArray &name : names.used) {
            if (const int header = name.startsWith('.') ? -1 : headerFor(name); header >= 0)
                wanted.emplace_back(-m_planner.m_weights[header], name);
        }
        std::ranges::sort(wanted);
        for (const auto &[weight, name] : wanted) {
            const int header = headerFor(name);
            if (Result<void> added =
                    header < 0 || declare(name) ? Result<void>() : add(header, name);
                !added)
                return added;
        }
        return serveMembers();
    }

    /// The header that the file in hand must include for a name; -1 for none.
    int headerFor(const QByteArray &name) const
    {
        const Names &names = m_survey.namesOf(m_file);
        if (const QByteArrayList standard = standardHeadersOf(name); !standard.isEmpty())
            return standardHeaderFor(name, standard);
        const int declarer = lostDeclarerOf(name);
        if (declarer < 0 || (!names.usedWhole.contains(name) && isAnnounced(name)))
            return -1;
        // A class calls its own members as it would a function.
        const std::vector<int> asMember =
            m_survey.declarersOf('.' + name.chopped(int(name.endsWith('('))));
        if (!isUnseen(name)
            && std::ranges::any_of(asMember, [this](int file) { return m_remains[file]; }))
            return -1;
        return m_planner.providerOf(declarer, m_edit.cut.second);
    }

    int standardHeaderFor(const QByteArray &name, QByteArrayList spellings) const
    {
        const Names &names = m_survey.namesOf(m_file);
        if (isStreamType(name) && !names.usedWhole.contains(name) && !names.usesStreams)
            spellings.prepend("iosfwd");
        std::vector<int> headers;
        for (const QByteArray &spelling : spellings)
            headers.push_back(m_survey.standardHeader(spelling));
        std::erase(headers, -1);
        // Whoever includes a standard header may do so for what that gives by the way, and what
        // this library still gives by the way, another need not.
        const bool isStrict = isEdited() && !m_survey.isProject(m_edit.cut.second);
        const auto isThere = [&](int header) {
            return isStrict ? isNamed(header) : bool(m_remains[header]);
        };
        if (headers.empty() || std::ranges::any_of(headers, isThere))
            return -1;
        const auto isBehind = [this](int file) { return m_isBehind[file]; };
        const bool cameThatWay =
            std::ranges::any_of(headers, isBehind)
            || (isStrict ? std::ranges::any_of(m_survey.declarersOf(name), isBehind)
                         : lostDeclarerOf(name) >= 0);
        return cameThatWay ? headers.front() : -1;
    }

    /// A file of the project that the one in hand still gets, or is, includes it.
    bool isNamed(int header) const
    {
        return std::ranges::any_of(m_remaining, [&](int file) {
            return m_survey.isProject(file)
                   && (std::ranges::count(m_after.from(file), header, &Digraph::Arc::to) > 0
                       || std::ranges::count(m_edit.additions, Ends(file, header),
                                             &Edit::Addition::ends)
                              > 0);
        });
    }

    bool isAnnounced(const QByteArray &name) const
    {
        return std::ranges::any_of(m_remaining, [&](int file) {
            return m_survey.namesOf(file).announced.contains(name)
                   || m_announced.contains({file, name});
        });
    }

    /// Says whether a forward declaration will do.
    bool declare(const QByteArray &name)
    {
        const int declarer = lostDeclarerOf(name);
        if (!isEdited() || declarer < 0 || !m_survey.isProject(declarer)
            || isSourceFile(m_survey.nameOf(m_file))
            || m_survey.namesOf(m_file).usedWhole.contains(name)
            || !m_survey.namesOf(declarer).plainClasses.contains(name))
            return false;
        m_edit.declarations.push_back(m_survey.namesOf(declarer).plainClasses.value(name));
        m_announced.emplace(m_file, name);
        return true;
    }

    /// A class that is still announced can be used through a pointer, and never be named.
    Result<void> serveMembers()
    {
        const Names &names = m_survey.namesOf(m_file);
        for (int lost = 0; m_survey.isProject(lost); ++lost) {
            const Names &theirs = m_survey.namesOf(lost);
            if (!isLost(lost)
                || std::ranges::none_of(
                    theirs.classes, [this](const QByteArray &name) { return isAnnounced(name); }))
                continue;
            QByteArrayList members = (theirs.declared & names.used).values();
            if (names.usedUnseen.contains(".~") && theirs.classes.intersects(names.used))
                members << ".~";
            std::ranges::sort(members);
            const auto needed = std::ranges::find_if(members, [this](const QByteArray &name) {
                return name.startsWith('.') && (isUnseen(name) || lostDeclarerOf(name) >= 0);
            });
            if (needed == members.end())
                continue;
            if (Result<void> added = add(m_planner.providerOf(lost, m_edit.cut.second), *needed);
                !added)
                return added;
        }
        return {};
    }

    Result<void> checkBorrowers() const
    {
        for (const int file : m_remaining) {
            for (const QByteArray &name : m_planner.m_borrowed[file]) {
                if (file != m_file && lostDeclarerOf(name) >= 0)
                    return failure({}, 0,
                                   Tr::tr("%1 may need %2 in a branch that was not compiled")
                                       .arg(m_survey.nameOf(file), wordOf(name)));
            }
        }
        return {};
    }

    /// `reason` is the name that asks for it, if one does.
    Result<void> add(int header, const QByteArray &reason)
    {
        if (reason.isEmpty() && m_remains[header])
            return {};
        const QString file =
            isEdited() ? baseName(m_survey.nameOf(m_file)) : m_survey.nameOf(m_file);
        const bool isUndoing =
            m_cuts.contains({m_file, header})
            || (isEdited()
                && std::ranges::count(m_before.reachable(header), m_edit.cut.second) > 0);
        if (isUndoing || !m_survey.isEditable(m_file))
            return failure({}, 0,
                           reason.isEmpty() ? Tr::tr("%1 needs it").arg(file)
                           : !m_survey.namesOf(m_file).usedPlainly.contains(reason)
                               ? Tr::tr("%1 may need it for %2, in code that was not compiled")
                                     .arg(file, wordOf(reason))
                               : Tr::tr("%1 uses %2").arg(file, wordOf(reason)));
        if (!m_alwaysGetsIt[m_file] && !isOnEverySystem(spellingOf(header)))
            return failure({}, 0,
                           Tr::tr("%1 would have to include %2, but gets that only under an #if")
                               .arg(file, m_survey.nameOf(header)));
        m_edit.additions.push_back({{m_file, header}, spellingOf(header)});
        keep(header);
        return {};
    }

    /// As the nearest file that includes it writes it.
    std::string spellingOf(int header) const
    {
        const std::vector<std::string> &paths = m_survey.readings().paths();
        const std::string_view folder = directoryOf(paths[m_file]);
        std::optional<std::pair<std::ptrdiff_t, std::string>> best;
        for (const auto &[includer, link] : m_survey.linksTo(header)) {
            const std::string_view theirs = directoryOf(paths[includer]);
            const bool isBeside =
                link->name.starts_with('"')
                && cleanPath(joinPath(theirs, link->name.substr(1, link->name.size() - 2)))
                       == cleanPath(paths[header]);
            const std::pair nearness(theirs == folder ? PTRDIFF_MAX
                                                      : std::ranges::mismatch(theirs, folder).in1
                                                            - theirs.begin(),
                                     link->name);
            if ((!isBeside || theirs == folder) && (!best || nearness > *best))
                best = nearness;
        }
        if (best)
            return best->second;
        return m_survey.linksTo(header).empty()
                   ? '<' + std::string(baseName(paths[header])) + '>'
                   : '"'
                         + QDir(fromUtf8(folder))
                               .relativeFilePath(fromUtf8(paths[header]))
                               .toStdString()
                         + '"';
    }

    const Planner &m_planner;
    const Survey &m_survey;
    Edit m_edit;
    /// With every link, and with the sure ones alone.
    Digraph m_before;
    Digraph m_after;
    /// What the header that is cut leads to.
    std::vector<bool> m_isBehind;
    /// The files that read the edited one whatever their macros are.
    std::vector<bool> m_alwaysGetsIt;
    std::set<Ends> m_cuts;
    /// The forward declarations that edits add, each with its file.
    std::set<std::pair<int, QByteArray>> m_announced;

    /// The file in hand, and what it still gets.
    int m_file = 0;
    std::vector<bool> m_remains;
    std::vector<int> m_remaining;
};

Planner::Planner(const Survey &survey, const std::vector<bool> &isCompiled)
    : m_survey(survey)
    , m_original(survey.graphWith({}, false))
    , m_upward(m_original.reversed())
{
    std::vector<qint64> lines;
    Digraph::Pairs upward;
    for (int file = 0; file < survey.size(); ++file) {
        for (const Survey::Link &link : survey.linksFrom(file)) {
            if (!link.isConditional)
                upward.emplace_back(link.to, file);
        }
        lines.push_back(survey.linesOf(file));
        m_isCompiled.push_back(std::ranges::any_of(survey.readersOf(file),
                                                   [&](int unit) { return isCompiled[unit]; }));
    }
    m_unconditionalIncluders = {survey.size(), upward};
    m_weights = reachSums(m_original, lines, Progress());
    m_borrowed.resize(survey.size());
    Progress unwatched;
    forEachInParallel(m_borrowed.size(), unwatched, [&](std::size_t index) {
        const auto file = int(index);
        const Names &names = survey.namesOf(file);
        const std::vector<bool> isReached = flagsOf(m_original.reachable(file), survey.size());
        const auto isOwn = [&](int declarer) { return isReached[declarer]; };
        const auto isProject = [&survey](int declarer) { return survey.isProject(declarer); };
        for (const QByteArray &name : !isProject(file)     ? names.tested
                                      : m_isCompiled[file] ? names.usedUnseen
                                                           : names.used) {
            const std::vector<int> declarers = survey.declarersOf(name);
            const bool isTelling =
                std::ranges::any_of(declarers, isProject)
                    ? !name.startsWith('.') && !name.endsWith('(')
                    : isProject(file) && (name.startsWith("std::") || names.tested.contains(name));
            if (!declarers.empty() && isTelling && std::ranges::none_of(declarers, isOwn)
                && !names.announced.contains(name))
                m_borrowed[file] << name;
        }
        std::ranges::sort(m_borrowed[file]);
    });
}

QString Planner::whyKept(const Ends &cut) const
{
    const auto &[file, header] = cut;
    const std::vector<Survey::Link> &links = m_survey.linksFrom(file);
    const auto link = std::ranges::find(links, header, &Survey::Link::to);
    if (link == links.end() || !m_isCompiled[file])
        return Tr::tr("no unit compiles it");
    if (!m_survey.isEditable(file))
        return Tr::tr("a patch cannot change that file");
    if (m_survey.isProject(header)
        && isOwnHeader(m_survey.readings().paths()[file], m_survey.readings().paths()[header]))
        return Tr::tr("it is the file's own header");
    if (!m_survey.namesOf(file).hasCode)
        return Tr::tr("the file is there only to include others");
    // Such as "gmock/gmock.h".
    if (const QFileInfo path(m_survey.nameOf(file));
        path.baseName() == path.dir().dirName() && m_survey.projectFile(file).isPublic()
        && m_survey.isProject(header) && m_survey.projectFile(header).isPublic())
        return Tr::tr("users get it through the library's main header");
    if (QStringLiteral("cstddef stddef.h cstdint stdint.h")
            .split(u' ')
            .contains(m_survey.nameOf(header)))
        return Tr::tr("nearly all code uses its types");
    if (link->isConditional)
        return Tr::tr("it stands under an #if");
    if (!m_survey.listOf(file).isRemovable(link->line)
        || std::ranges::count(links, header, &Survey::Link::to) > 1
        || std::ranges::count(links, link->line, &Survey::Link::line) > 1
        || (m_survey.isProject(header)
            && m_survey.listOf(header).text().contains("IWYU pragma: always_keep")))
        return Tr::tr("it is marked to stay, or is no plain line at the top of its file");
    return {};
}

Result<Edit> Planner::plan(const Ends &cut, Edits earlier, const Needs &needs, int mostLines) const
{
    return Planning(*this, cut, earlier).plan(needs, mostLines);
}

int Planner::providerFor(const QString &message, const Ends &cut) const
{
    static const QRegularExpression quoted(
        QStringLiteral(R"('(?:const |class |struct )*(?:\w+::)*(\w+))"));
    const std::vector<bool> isBehind = flagsOf(m_original.reachable(cut.second), m_survey.size());
    for (const QRegularExpressionMatch &match : quoted.globalMatch(message)) {
        const QByteArray word = match.captured(1).toLatin1();
        if (const int header = m_survey.standardHeader(standardHeadersOf("std::" + word).value(0));
            header >= 0 && message.contains(u"std"))
            return header;
        for (const QByteArray &name : {word, word + '(', "std::" + word}) {
            for (const int declarer : m_survey.declarersOf(name)) {
                if (isBehind[declarer])
                    return providerOf(declarer, cut.second);
            }
        }
    }
    return -1;
}

int Planner::providerOf(int declarer, int header) const
{
    const std::vector<bool> isBehind = flagsOf(m_original.reachable(header), m_survey.size());
    int best = header;
    const auto keyOf = [this](int file) {
        return std::tie(m_weights[file], m_survey.readings().paths()[file]);
    };
    for (const int file : m_upward.reachable(declarer)) {
        if (isBehind[file] && isIncludable(file) && keyOf(file) < keyOf(best))
            best = file;
    }
    return best;
}

/// Not one that is meant to come through another, as the part of a header for one system is.
bool Planner::isIncludable(int file) const
{
    const QString name = m_survey.nameOf(file);
    return (!m_survey.isProject(file)
            || (isHeaderFile(name)
                && !m_survey.listOf(file).text().contains("IWYU pragma: private")))
           && std::ranges::any_of(m_survey.linksTo(file),
                                  [this](const std::pair<int, const Survey::Link *> &each) {
                                      return !each.second->isConditional && m_isCompiled[each.first]
                                             && m_survey.namesOf(each.first).hasCode;
                                  });
}

} // namespace incmap
