#include "declarations/declarationchanges.h"

#include "declarations/readdeclarations.h"
#include "declarations/signature.h"
#include "graph/standardheaders.h"

#include <QRegularExpression>

#include <map>

namespace incmap {
namespace {

bool isSame(const Declaration &one, const Declaration &other)
{
    return one.kind == other.kind && one.form == other.form && one.isProtected == other.isProtected
           && (one.value.isEmpty() || other.value.isEmpty() || one.value == other.value)
           && (!one.isExplicit || !other.isExplicit || one.isExplicit == other.isExplicit);
}

int likenessOf(const Declaration &one, const Declaration &other)
{
    const Tokens words = tokensOf(one.text);
    const Tokens others = tokensOf(other.text);
    const auto shared =
        std::ranges::count_if(words, [&](QStringView word) { return others.contains(word); });
    return int(200 * shared / std::max<qsizetype>(1, words.size() + others.size()));
}

/// Even if it had lost its comment.
bool wouldList(const Declarations &docs, const Declaration &declaration)
{
    const QStringView name = declaration.shortName();
    const bool mayBeHidden =
        name.startsWith(u'~') || declaration.owner.section(u'<', 0, 0).endsWith(name)
        || declaration.form.contains(u"virtual") || declaration.form.contains(u"override");
    return docs.shows.everything || (docs.shows.undocumented && !mayBeHidden);
}

class DeclarationComparer
{
public:
    DeclarationComparer(const Comparison &diff, DeclarationChanges &result)
        : m_diff(diff)
        , m_result(result)
        , m_isOneDoxygen(declared(Before).generator == declared(After).generator)
    {
        for (const Side side : {Before, After}) {
            for (const LoneFile &file : diff.loneFiles[side]) {
                if (file.certain)
                    m_certainlyLone[side].insert(file.file);
            }
        }
    }

    void compare(Progress &progress)
    {
        for (const Side side : {After, Before}) {
            const std::vector<Declaration> &all = declared(side).all;
            for (auto next = all.begin(); next != all.end();) {
                const QString &name = next->name;
                if (side == After || declared(After).named(name).empty())
                    compareNamed(name);
                next += std::ssize(declared(side).named(name));
            }
        }
        confirmByListings(progress);
    }

private:
    const Declarations &declared(Side side) const { return *m_result.declared[side]; }

    void compareNamed(const QString &name)
    {
        BothSides<std::vector<const Declaration *>> left;
        for (const Side side : {Before, After}) {
            for (const Declaration &declaration : declared(side).named(name))
                left[side].push_back(&declaration);
        }
        // Pairs each with the one that scores highest, above 0.
        const auto pairUp = [&](const auto &scoreOf) {
            std::erase_if(left[Before], [&](const Declaration *was) {
                const auto score = [&](const Declaration *now) { return int(scoreOf(*was, *now)); };
                const auto best = std::ranges::max_element(left[After], {}, score);
                if (best == left[After].end() || score(*best) <= 0)
                    return false;
                if (!isSame(*was, **best))
                    add({was, *best}, m_isOneDoxygen || was->parameters != (*best)->parameters);
                left[After].erase(best);
                return true;
            });
        };
        pairUp(isSame);
        pairUp([](const Declaration &was, const Declaration &now) {
            return was.kind == now.kind && was.parameters == now.parameters;
        });
        for (const int least : {75, -1}) {
            pairUp([least](const Declaration &was, const Declaration &now) {
                return likenessOf(was, now) - least;
            });
        }
        for (const Side side : {Before, After}) {
            for (const Declaration *lone : left[side])
                addLone(side, *lone);
        }
    }

    FileId counterpartOf(Side side, const Declaration &declaration) const
    {
        return declaration.file == noFile ? noFile
                                          : m_diff.files.counterpart[side][declaration.file];
    }

    /// On the other side its header, or one that included that, has a new header of which the docs
    /// know nothing.
    bool mayHaveLeftTheDocs(Side side, const Declaration &declaration) const
    {
        if (declaration.file == noFile)
            return false;
        const Side other = otherSide(side);
        std::vector<FileId> near{declaration.file};
        for (const Digraph::Arc &arc : m_diff.arcs[side].includedBy.from(declaration.file))
            near.push_back(arc.to);
        return std::ranges::any_of(near, [&](FileId file) {
            const FileId twin = m_diff.files.counterpart[side][file];
            return twin != noFile
                   && std::ranges::any_of(
                       m_diff.graph(other).files[twin].includes, [&](const Include &include) {
                           const File &header = m_diff.graph(other).files[include.to];
                           return header.isOutside()
                                  && m_diff.files.counterpart[other][include.to] == noFile
                                  && !isStandardHeader(header.path);
                       });
        });
    }

    void addLone(Side side, const Declaration &declaration)
    {
        const Declarations &others = declared(otherSide(side));
        // Whether a class in a class is private, no page says.
        if (declaration.kind == Declaration::Kind::Class && !declaration.owner.isEmpty()
            && declared(side).shows.privateMembers && !others.shows.privateMembers)
            return;
        bool certain = m_isOneDoxygen && wouldList(others, declaration);
        if (!declaration.owner.isEmpty()) {
            const std::span owners = others.named(declaration.owner);
            if (std::ranges::none_of(owners, [](const Declaration &owner) {
                    return owner.hasKnownMembers
                           && (owner.kind == Declaration::Kind::Class
                               || owner.kind == Declaration::Kind::Enum);
                }))
                return;
            certain = certain || declaration.kind == Declaration::Kind::Enumerator;
        } else if (const FileId twin = counterpartOf(side, declaration); twin == noFile) {
            certain = m_certainlyLone[side].contains(declaration.file);
            if (!certain && others.pagesNotKnown > 0)
                return;
        } else if (!others.completeFiles.contains(twin)) {
            certain = false;
            if (!m_diff.releases[otherSide(side)]->catalog().file(twin).page.empty())
                return;
        }
        if (declaration.owner.isEmpty() && mayHaveLeftTheDocs(side, declaration))
            certain = false;
        add(side == Before ? BothSides<const Declaration *>{&declaration, nullptr}
                           : BothSides<const Declaration *>{nullptr, &declaration},
            certain);
    }

    void add(const BothSides<const Declaration *> &sides, bool certain)
    {
        static const QRegularExpression details(
            QStringLiteral(R"((^|::)(details?|internal|impl)::)"));
        DeclarationChange change{sides, certain};
        const Side side =
            change.latest().file == noFile && sides[Before] ? Before : change.latestSide();
        change.isPublic = !change.latest().name.contains(details);
        if (const FileId file = sides[side]->file; file != noFile) {
            const BothSides<FileId> both = m_diff.bothOf({side, file});
            if (m_diff.usersCode && m_diff.usersCode->usesOf(both[Before]).empty())
                return;
            change.file = both[After] == noFile ? FileRef{side, file} : FileRef{After, both[After]};
            change.path = m_diff.files.names[side][file];
            const File &header = m_diff.graph(side).files[file];
            // Without a folder of public headers, any header may be one.
            change.isPublic = change.isPublic && !header.isSetAside
                              && (m_hasPublicHeaders ? header.exposure != Exposure::Private
                                                     : isHeaderFile(header.path));
            for (const Side each : {Before, After})
                m_result.files[each].insert(both[each]);
        }
        m_result.all.push_back(std::move(change));
    }

    /// What a header's listing does not even name is certainly not there.
    void confirmByListings(Progress &progress)
    {
        for (const Side side : {Before, After}) {
            const Release &other = *m_diff.releases[otherSide(side)];
            std::map<std::string, std::vector<DeclarationChange *>> byListing;
            for (DeclarationChange &change : m_result.all) {
                const FileId twin = change.certain || change.sides[otherSide(side)]
                                            || (change.sides[side]->owner.isEmpty()
                                                && mayHaveLeftTheDocs(side, *change.sides[side]))
                                        ? noFile
                                        : counterpartOf(side, *change.sides[side]);
                if (twin != noFile && !other.textOf(twin).empty())
                    byListing[other.textOf(twin)].push_back(&change);
            }
            std::vector<std::string> paths;
            paths.reserve(byListing.size());
            for (const auto &entry : byListing)
                paths.push_back(entry.first);
            other.input.source->prefetch(paths, progress);
            forEachInParallel(paths.size(), progress, [&](std::size_t i) {
                const QByteArray listing =
                    other.input.source->read(paths[i]).value_or(QByteArray());
                for (DeclarationChange *change : byListing.at(paths[i])) {
                    // Elsewhere it may have moved to a header that is not documented.
                    change->certain =
                        (!change->latest().owner.isEmpty()
                         || declared(otherSide(side)).shows.everything)
                        && listing.contains("</html>")
                        && !listing.contains(
                            change->latest().shortName().toString().toHtmlEscaped().toUtf8());
                }
            });
        }
    }

    const Comparison &m_diff;
    DeclarationChanges &m_result;
    /// Two versions may word one declaration differently, in ways that are not foreseen here.
    bool m_isOneDoxygen;
    bool m_hasPublicHeaders = std::ranges::any_of(m_diff.graph(After).files, &File::isPublic);
    BothSides<QSet<FileId>> m_certainlyLone;
};

void sortByHeader(std::vector<DeclarationChange> &changes)
{
    const auto rankOf = [](const DeclarationChange &change) {
        return !change.isPublic                ? 4
               : change.mayBreak()             ? int(change.mark() == Mark::Edited)
               : change.mark() == Mark::Edited ? 2
                                               : 3;
    };
    // By header: its gravest change, and minus the number of those that may break code.
    std::map<QString, std::pair<int, int>> weights;
    for (const DeclarationChange &change : changes) {
        auto &[rank, breaks] = weights.try_emplace(change.path, rankOf(change), 0).first->second;
        rank = std::min(rank, rankOf(change));
        breaks -= int(change.mayBreak());
    }
    std::ranges::stable_sort(changes, {}, [&](const DeclarationChange &change) {
        return std::tuple<std::pair<int, int>, const QString &, int, bool, const QString &>(
            weights.at(change.path), change.path, rankOf(change), change.mark() == Mark::Added,
            change.latest().name);
    });
}

} // namespace

bool DeclarationChanges::isNotKnown() const
{
    return std::ranges::any_of(declared, [](const DeclarationsPtr &side) {
        return (side->completeFiles.empty() || side->pagesNotKnown > 0)
               && std::ranges::none_of(side->all, &Declaration::hasKnownMembers);
    });
}

bool hasDeclarations(const Comparison &diff)
{
    return !diff.isTrial && hasPages(*diff.releases[Before]) && hasPages(*diff.releases[After]);
}

DeclarationChangesPtr compareDeclarations(const Comparison &diff, Progress &progress)
{
    DeclarationChanges changes;
    for (const Side side : {Before, After})
        changes.declared[side] = std::make_shared<const Declarations>(
            hasDeclarations(diff) ? readDeclarations(*diff.releases[side], progress)
                                  : Declarations());
    if (!progress.isCancelled() && !changes.isNotKnown())
        DeclarationComparer(diff, changes).compare(progress);
    for (QSet<FileId> &files : changes.files)
        files.remove(noFile);
    sortByHeader(changes.all);
    return std::make_shared<const DeclarationChanges>(std::move(changes));
}

} // namespace incmap
