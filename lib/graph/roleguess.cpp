#include "graph/roleguess.h"

#include "base/text.h"

#include <QRegularExpression>
#include <QSet>

namespace incmap {
namespace {

QRegularExpression wholeName(const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern)),
                              QRegularExpression::CaseInsensitiveOption);
}

Role roleOfFolderName(const QString &name, qsizetype depth)
{
    static const QRegularExpression test = wholeName(
        R"((.*[-_.])?((unit|auto)?tests?|test-?suite|(micro)?bench(es|marks?)?|fuzz(ers?|ing)?))"
        R"(|((.*[-_])?tests?|bench)[-_].*|testing|mocks?|(?-i:.*[a-z]Tests?))");
    static const QRegularExpression example =
        wholeName(R"((.*[-_])?(examples?|samples|demos?|tutorials?|snippets)|sample|docs?)");
    static const QRegularExpression thirdParty =
        wholeName(R"((third|3rd)[-_]?party|vendored|bundled|subprojects|submodules)");
    // Further down, a folder of that name is commonly the project's own glue to other libraries.
    static const QRegularExpression thirdPartyNearTop = wholeName("vendor|extern(als?)?|_?deps");
    if (thirdParty.match(name).hasMatch() || (depth < 2 && thirdPartyNearTop.match(name).hasMatch())
        || (depth == 0 && name == u"contrib"))
        return Role::ThirdParty;
    return test.match(name).hasMatch()      ? Role::Test
           : example.match(name).hasMatch() ? Role::Example
                                            : Role::Code;
}

Role roleOfFileName(const QString &path)
{
    static const QRegularExpression test(QStringLiteral(
        R"(^(?:(?:unit)?tests?|tst|fuzz(?:er)?)[-_.]|^bench(?:mark)?\.|^test(?:util|harness|helper|main))"
        R"(|[-_.](?:(?:unit)?tests?\d*|bench(?:mark)?s?|fuzz(?:er)?)\.|[-_]test(?:ing)?[-_]|_testing\.)"
        R"(|[a-z\d](?:Tests?|Benchmark|Fuzzer)\.)"));
    static const QRegularExpression example(
        QStringLiteral(R"((?:^|[-_])(?:example|demo)\d*\.|^example[-_])"));
    // Most names end here, which spares Boost a twentieth of its time.
    const QStringView name = QStringView(path).mid(path.lastIndexOf(u'/') + 1);
    if (std::ranges::none_of(std::array{u"est", u"tst", u"ench", u"uzz", u"example", u"demo"},
                             [name](const char16_t *part) { return name.contains(part); }))
        return Role::Code;
    return test.match(name.toString()).hasMatch()      ? Role::Test
           : example.match(name.toString()).hasMatch() ? Role::Example
                                                       : Role::Code;
}

/// Only a test includes one. Code that has friends among the tests includes gtest_prod.h.
bool isTestFramework(const QString &path)
{
    return std::ranges::any_of(
        std::array{"gtest/gtest.h", "gmock/gmock.h", "catch.hpp", "catch2/catch_test_macros.hpp",
                   "catch2/catch_all.hpp", "doctest.h", "boost/test/unit_test.hpp",
                   "benchmark/benchmark.h", "QTest", "QtTest", "cmocka.h"},
        [&path](const char *name) {
            return path.endsWith(QLatin1String(name)) && endsWithPath(path, QLatin1String(name));
        });
}

QString stemOfFile(const QString &path)
{
    return baseName(path).section(u'.', 0, 0);
}

class RoleGuesser
{
public:
    RoleGuesser(const IncludeGraph &graph, const std::vector<QString> &paths,
                const std::vector<std::optional<Role>> &stated)
        : m_graph(graph)
        , m_paths(paths)
        , m_stated(stated)
        , m_roles(paths.size())
        , m_isSuspect(paths.size())
        , m_includers(paths.size())
    {}

    std::vector<Role> guess()
    {
        guessByNames();
        setCopiesOfGoogleTestApart();
        for (FileId id = 0; id < m_graph.size(); ++id) {
            m_roles[id] = m_stated[id].value_or(m_roles[id]);
            for (const Include &include : m_graph.files[id].includes) {
                if (!m_paths[id].isEmpty() && (m_isSuspect[id] || !include.isConditional()))
                    m_includers[include.to].push_back(id);
            }
        }
        markUsersOfFrameworks();
        reclaimWhatCodeUses();
        return std::move(m_roles);
    }

private:
    /// That of the outermost folder with a telling name. Tests and examples have sources, so a
    /// folder of that name with headers alone is a library, as Boost's "test" is.
    Role roleOfFolder(const QString &folder, const QSet<QString> &withSources) const
    {
        for (qsizetype depth = 0, start = 0, end = 0; start < folder.size(); start = end + 1) {
            end = folder.indexOf(u'/', start) < 0 ? folder.size() : folder.indexOf(u'/', start);
            const Role role = roleOfFolderName(folder.mid(start, end - start), depth++);
            const bool isShipped = liesInIncludeFolder(folder.left(end));
            if (role == Role::ThirdParty
                || (role != Role::Code && !isShipped && withSources.contains(folder.left(end))))
                return role;
        }
        return Role::Code;
    }

    void guessByNames()
    {
        QSet<QString> withSources;
        for (const QString &path : m_paths) {
            for (QString folder = isSourceFile(path) ? directoryOf(path) : QString();
                 !folder.isEmpty() && !withSources.contains(folder); folder = directoryOf(folder))
                withSources.insert(folder);
        }
        QHash<QString, Role> ofFolders;
        for (FileId id = 0; id < m_graph.size(); ++id) {
            const QString folder = directoryOf(m_paths[id]);
            auto known = ofFolders.constFind(folder);
            if (known == ofFolders.cend())
                known = ofFolders.insert(folder, roleOfFolder(folder, withSources));
            const Role role = *known == Role::Code ? roleOfFileName(m_paths[id]) : *known;
            m_isSuspect[id] = role == Role::Test || role == Role::Example;
            m_roles[id] =
                *known == Role::Code && liesInIncludeFolder(m_paths[id]) ? Role::Code : role;
            if (*known == Role::Code && m_roles[id] != Role::Code && !isSourceFile(m_paths[id]))
                m_namedHeaders.push_back(id);
        }
    }

    /// Unless the project is GoogleTest, and so has no other sources.
    void setCopiesOfGoogleTestApart()
    {
        static const QRegularExpression copy(
            QStringLiteral(R"((^|/)(google|g)(test|mock)[-\d.]*/)"));
        std::vector<FileId> copies;
        bool hasOtherSources = false;
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if ((m_paths[id].contains(u"test") || m_paths[id].contains(u"mock"))
                && copy.match(m_paths[id]).hasMatch())
                copies.push_back(id);
            else
                hasOtherSources =
                    hasOtherSources || (m_roles[id] == Role::Code && isSourceFile(m_paths[id]));
        }
        for (const FileId id : hasOtherSources ? copies : std::vector<FileId>())
            m_roles[id] = Role::ThirdParty;
    }

    void markUsersOfFrameworks()
    {
        std::vector<FileId> waiting;
        std::vector<bool> isSeen(m_paths.size());
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if ((m_paths[id].isEmpty() || m_roles[id] != Role::Code)
                && isTestFramework(m_graph.files[id].path))
                waiting.push_back(id);
        }
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            for (const FileId user : m_includers[waiting[i]]) {
                if (isSeen[user] || m_stated[user] == Role::Code
                    || (m_roles[user] == Role::Code && liesInIncludeFolder(m_paths[user])))
                    continue;
                isSeen[user] = true;
                m_roles[user] = m_roles[user] == Role::Code ? Role::Test : m_roles[user];
                waiting.push_back(user);
            }
        }
    }

    /// A name can mislead. What code includes is code, and so is the source of such a header. A
    /// header that only its own name accuses, such as "t_test.hpp", is code if no test can need it.
    void reclaimWhatCodeUses()
    {
        bool hasSuspectSources = false;
        for (FileId id = 0; id < m_graph.size(); ++id)
            hasSuspectSources =
                hasSuspectSources || (m_roles[id] != Role::Code && isSourceFile(m_paths[id]));
        const auto leadsToTests = [this](const Include &include) {
            return m_roles[include.to] == Role::Test
                   || isTestFramework(m_graph.files[include.to].path);
        };
        for (const FileId id : m_namedHeaders) {
            if (!m_stated[id]
                && (!hasSuspectSources
                    || (m_includers[id].empty()
                        && std::ranges::none_of(m_graph.files[id].includes, leadsToTests))))
                m_roles[id] = Role::Code;
        }
        std::vector<FileId> waiting;
        for (FileId id = 0; id < m_graph.size(); ++id) {
            if (m_roles[id] == Role::Code && !m_paths[id].isEmpty())
                waiting.push_back(id);
        }
        const auto reclaim = [&](FileId id) {
            if (m_isSuspect[id] && !m_stated[id] && m_roles[id] != Role::Code
                && m_roles[id] != Role::ThirdParty) {
                m_roles[id] = Role::Code;
                waiting.push_back(id);
            }
        };
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            const FileId id = waiting[i];
            for (const Include &include : m_graph.files[id].includes) {
                if (include.certain && !include.isConditional())
                    reclaim(include.to);
            }
            for (const FileId user : m_isSuspect[id] ? m_includers[id] : std::vector<FileId>()) {
                if (stemOfFile(m_paths[user]) == stemOfFile(m_paths[id]))
                    reclaim(user);
            }
        }
    }

    const IncludeGraph &m_graph;
    const std::vector<QString> &m_paths;
    const std::vector<std::optional<Role>> &m_stated;
    std::vector<Role> m_roles;
    /// Its name or its folder's is that of a test or an example.
    std::vector<bool> m_isSuspect;
    /// The headers for which that is their own name.
    std::vector<FileId> m_namedHeaders;
    /// Code may hold its tests under an #if, so such an include counts only from a suspect.
    std::vector<std::vector<FileId>> m_includers;
};

} // namespace

std::vector<Role> guessRoles(const IncludeGraph &graph, const std::vector<QString> &paths,
                             const std::vector<std::optional<Role>> &stated)
{
    return RoleGuesser(graph, paths, stated).guess();
}

bool liesInIncludeFolder(const QString &path)
{
    const QStringView below = QStringView(path).mid(path.indexOf(u'/') + 1);
    return path.startsWith(u"include/") || below.startsWith(u"include/");
}

} // namespace incmap
