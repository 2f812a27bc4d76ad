#pragma once

#include <QBitArray>
#include <QHash>
#include <QStringList>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace incmap {

/// An index into the files of an include graph.
using FileId = int;
constexpr FileId noFile = -1;

enum class Answer : unsigned char { No, NotKnown, Yes };

constexpr Answer opposite(Answer answer)
{
    return answer == Answer::NotKnown ? answer : answer == Answer::No ? Answer::Yes : Answer::No;
}

/// Which way one file's graph runs from its root. The last two are for maps only.
enum class GraphKind : unsigned char { Includes, IncludedBy, Other, Unknown };

inline constexpr std::array bothDirections{GraphKind::Includes, GraphKind::IncludedBy};

constexpr bool hasDirection(GraphKind kind)
{
    return kind == GraphKind::Includes || kind == GraphKind::IncludedBy;
}

/// A value for each direction. A kind with no direction counts as Includes.
template<typename T>
struct ByDirection
{
    T includes{};
    T includedBy{};

    bool operator==(const ByDirection &) const = default;
    T &operator[](GraphKind kind) { return kind == GraphKind::IncludedBy ? includedBy : includes; }
    const T &operator[](GraphKind kind) const
    {
        return kind == GraphKind::IncludedBy ? includedBy : includes;
    }
};

enum class Language : unsigned char { C, Cpp };

inline constexpr std::array bothLanguages{Language::C, Language::Cpp};

template<typename T>
struct ByLanguage
{
    T c{};
    T cpp{};

    bool operator==(const ByLanguage &) const = default;
    T &operator[](Language language) { return language == Language::C ? c : cpp; }
    const T &operator[](Language language) const { return language == Language::C ? c : cpp; }
};

/// The standards by which a project's lines are counted.
struct Dialects
{
    enum class Origin : unsigned char { Default, Option, Database };

    /// As the table of standard headers names them.
    ByLanguage<QString> names{QStringLiteral("c"), QStringLiteral("c++17")};
    ByLanguage<Origin> origins{};
    /// That of a header which is read by itself.
    Language ofHeaders = Language::Cpp;
};

/// Benchmarks and fuzzers are tests too.
enum class Role : unsigned char { Code, Test, Example, ThirdParty };

/// What a header is to those who use the project.
enum class Exposure : unsigned char {
    Private,
    /// They get it, but are not meant to include it.
    Internal,
    Public,
};

/// Where an include was read, best first.
enum class Evidence : unsigned char { Map, Picture, Pages, Listing, Code, Order };

/// How many of a file's or a box's includes are known.
enum class Coverage : unsigned char {
    Some,
    Linked, ///< All but those of outside headers.
    All,
};

struct Include
{
    FileId to = noFile;
    bool certain = false;
    Evidence source = Evidence::Order;
    /// What stands between the quotes or brackets; null where only a map shows the include.
    QString spelling = {};
    int line = 0; ///< From 1; 0 if not known.
    /// What the #if lines around it ask, as a C expression; null if there are none, or none known.
    QString condition = {};
    /// Its place among the file's includes, where their order is known.
    int position = 0;
    /// Something includes `to`, and this file is only the likeliest.
    bool guessed = false;
    /// The file's page lists it, but a map that should draw it does not.
    bool contradicted = false;
    /// It is where a violation of the project's rules starts.
    bool breaksRule = false;
    /// Between folders: how many includes it stands for.
    int count = 1;
    /// Of a skipped line: it stands under #if 0.
    bool disabled = false;
    /// The builds whose flags lead the line to this file. Null if it does not depend on flags.
    QBitArray builds = {};
    /// Its condition is false wherever the lines are counted; see BranchJudge.
    ByLanguage<bool> isDead = {};

    bool operator==(const Include &) const = default;
    bool isConditional() const { return !condition.isNull(); }
    /// No choice of macros can do away with it, or a preprocessor did follow it.
    bool isBeyondDoubt() const { return certain && (source != Evidence::Code || !isConditional()); }
};

/// The files that one map shows, when nothing was cut from it.
struct FileSet
{
    std::vector<FileId> files; ///< Ascending.
    bool hasAllOutsideHeaders = false;
    /// One of them has no name, and so could be any file.
    bool hasNameless = false;

    bool operator==(const FileSet &) const = default;
};

/// What maps say of a file whose #include lines were not all seen. Sources leave it empty.
struct MapClues
{
    /// It may or may not include these. Ascending.
    std::vector<FileId> undecided;
    /// Every file that includes this one has the include, or has it undecided.
    bool includersKnown = false;
    /// Where the includes or includers are not known, they are still among these.
    ByDirection<std::shared_ptr<const FileSet>> among;
    /// The includes that the hunks of a patch show. The rest are alike on both its sides.
    std::optional<std::vector<FileId>> excerpt;
    /// The excerpt is from other files' maps, where a box can go because of Doxygen's limit.
    bool excerptMayBeCut = false;
    /// An upper bound on the direct includes or includers in the file's own map. 0 if it has no
    /// map, and -1 if that was not read.
    ByDirection<int> fanOut;

    bool operator==(const MapClues &) const = default;
};

/// A file of the project, or a header that it includes from elsewhere.
struct File
{
    enum class Kind : unsigned char {
        Project,
        External, ///< Documented in other docs.
        Outside,  ///< Known only by its spelling, such as "vector".
        DeadLink, ///< A map links to it, but the docs know no such file.
    };

    Kind kind = Kind::Project;
    /// The path, or as much of its end as is known. Null if nothing names the file.
    QString path;
    bool hasWholePath = false;
    /// Where the docs' list of files shows it. Docs made with FULL_PATH_NAMES=NO say so nowhere
    /// else.
    QString listedFolder;
    /// It has a page, and not just a listing or a box in a map.
    bool documented = false;
    /// For an outside header: it may be a file of the project that the docs do not link.
    bool mayBeProjectFile = false;
    int lines = 0; ///< 0 if its source was not read.
    /// The includes are from its #include lines, and not just from maps.
    bool isListed = false;
    /// It has an `#include MACRO` or an `import m;`, which may stand for any file. An outside
    /// header has them if it may lead back into the project.
    bool hasUnknownIncludes = false;
    /// The compiler starts at it.
    bool isUnit = false;
    /// The builds that read it. A build is one search path of the compilation database.
    QBitArray builds;
    /// For an outside header: where files with its spelling lie, if the project leaves them out.
    /// An empty path says that it may also be one from elsewhere.
    QStringList foundAt;

    std::vector<Include> includes; ///< Sorted by `to`.
    /// How far an include that is neither there nor undecided is absent.
    Coverage coverage = Coverage::Some;
    /// The #include lines that the preprocessor passed over. They are no includes of the graph, and
    /// lead to no file.
    std::vector<Include> skipped;
    MapClues clues;

    Role role = Role::Code;
    /// Its role is not among those that are summed, ranked and layered.
    bool isSetAside = false;
    Exposure exposure = Exposure::Private;
    /// Its lines less comments, blanks, directives and dead branches; empty if not known.
    std::optional<ByLanguage<int>> codeLines;

    bool operator==(const File &) const = default;
    /// `name`, which is its path or the end of that, with as much of its folder as is known.
    QString placed(const QString &name) const;
    bool isProject() const { return kind == Kind::Project; }
    bool counts() const { return isProject() && !isSetAside; }
    bool isPublic() const { return exposure == Exposure::Public; }
    bool isOutside() const { return kind == Kind::Outside; }
    /// It is an outside header that may be a file which the project leaves out.
    bool isLeftOutFile() const { return !foundAt.join(u"").isEmpty(); }
    bool isComplete() const { return coverage == Coverage::All; }
    /// A search for what is pulled in misses nothing here. Outside headers end a search.
    bool hidesNothing() const
    {
        return !hasUnknownIncludes && (isProject() ? isComplete() : !mayBeProjectFile);
    }
    /// Whether an include, its own or a deeper one, holds in the builds that read this file.
    Answer takes(const Include &include) const;
};

/// A file that a map shows without proving how: one of `via` leads to it from the map's root.
struct UnprovedChain
{
    FileId root = noFile;
    GraphKind kind = GraphKind::Includes;
    FileId file = noFile;
    std::vector<FileId> via; ///< Likeliest first.
};

struct Measurement;

/// What is known about the includes of one release. Whole docs, a lone map and one side of a patch
/// all give one, and differ only in how much it says.
struct IncludeGraph
{
    /// Which files are here for sure, so that one that is missing does not exist.
    enum class Scope : unsigned char {
        Part,
        Mapped,     ///< Those that have a map, or show in one.
        Documented, ///< Those that have a page.
    };

    std::vector<File> files;
    Scope scope = Scope::Part;
    /// The scope also takes in undocumented headers, or undocumented source files.
    bool hasAllHeaders = false;
    bool hasAllSources = false;
    /// No setting has left a file out or shortened its path, so one that is missing does not exist.
    bool hasEveryFile = false;
    /// No preprocessor came between: it has the length of each file, and the includes of every
    /// branch of each #if.
    bool hasEveryLine = false;
    /// Some file has no name or could not be read, so it could be any that seems to be missing.
    bool hasUnknownFile = false;
    /// The page of some class says that it is from a file which is not here.
    bool namesUndocumentedFiles = false;
    /// A file with fewer direct includes or includers than this, but some, has a map of them.
    ByDirection<int> mapFanOutLimit;
    std::vector<UnprovedChain> unprovedChains;
    /// The outside headers by their spelling.
    QHash<QString, FileId> outsideHeaders;
    Dialects dialects;
    /// Null while the lines are estimated.
    std::shared_ptr<const Measurement> measured;

    int size() const { return int(files.size()); }
    /// The files are those of a whole project, and not just of some of its maps.
    bool coversProject() const { return scope != Scope::Part; }

    /// That in which a compiler reads the file, if it starts there.
    Language languageOf(const File &file) const;
    /// What it says about the release as a whole.
    IncludeGraph withoutFiles() const;
    /// Null if the graph does not have it.
    const Include *find(FileId from, FileId to) const;
    /// Whether `from` includes `to` directly. A likely include is not known.
    Answer includes(FileId from, FileId to) const;
    /// The project's files that `text` names: by path, else by the end of the path.
    std::vector<FileId> findFiles(const QString &text) const;
};

/// By extension. Some files, such as "tables.inc", are neither.
bool isSourceFile(const QString &path);
bool isHeaderFile(const QString &path);
/// A source file, a header, or a file of inline or template definitions.
bool isCodeFile(std::string_view path);

} // namespace incmap
