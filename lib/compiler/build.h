#pragma once

#include "code/sourcetree.h"
#include "compiler/diskoverlay.h"
#include "compiler/trace.h"
#include "compiler/unitcommand.h"

#include <unordered_map>

namespace incmap {

/// The commands of a compilation database, ready to run on one release. If that is not what lies on
/// disk where the commands look, or is to be changed, they read it from an overlay.
class Build
{
public:
    struct Unit
    {
        UnitCommand command;
        /// Among paths(); noFile for one that is generated or lies elsewhere.
        FileId file = noFile;
        Result<Compiler> compiler = {};
    };
    using Take = std::function<void(int unit, const Result<Trace> &)>;

    /// It fails unless some command is for GCC or Clang. Units that this release lacks are left
    /// out.
    static Result<std::unique_ptr<Build>> open(const Input &input, const SourceFiles &sources,
                                               bool willChange, const Progress &progress);

    const std::vector<Unit> &units() const { return m_units; }
    /// By FileId, those of the project's files in traces.
    const std::vector<std::string> &paths() const { return m_paths; }
    /// "GCC 12.2.0", for each that some unit has.
    QStringList compilerNames() const;
    /// A path of a trace, from the root if it lies below that.
    QString nameOf(const std::string &path) const;
    QString nameOf(int unit) const
    {
        return nameOf(pathOf(unit, m_units[unit].command.file.toStdString()));
    }
    bool hasOverlay() const { return m_overlay.has_value(); }

    /// Runs the preprocessor on all cores, and calls `take` once for each unit, from any thread.
    void traceAll(const std::vector<int> &units, const Progress &progress, const Take &take);

    // These are safe from any thread. With `file`, they read that in place of the unit's source.
    Result<Trace> trace(int unit, const Progress &progress, const std::string &file = {}) const;
    /// `flags` say what to make. If the compiler fails, so does this, with its first error.
    Result<ProgramOutput> run(int unit, const QStringList &flags, const Progress &progress,
                              const std::string &file = {}) const;

    /// Gives a file other contents in the overlay, which needs `willChange`.
    Result<void> write(const std::string &path, const QByteArray &bytes);
    /// The path in traces of a file that the unit's compiler names.
    std::string pathOf(int unit, std::string_view name) const;

private:
    struct Located
    {
        std::string path;
        /// It is a file of the project, but not the overlay's.
        bool isPastOverlay = false;
    };

    Result<void> fillOverlay(const FileTree &tree, const SourceFiles &sources);
    Result<void> adopt(const std::string &path);
    Located locate(const UnitCommand &command, std::string_view name) const;
    Result<Trace> traceNoting(int unit, const Progress &progress, const std::string &file,
                              std::set<std::string> &pastOverlay) const;
    UnitCommand commandOf(int unit, const std::string &file) const;

    std::vector<Unit> m_units;
    std::vector<std::string> m_paths;
    std::unordered_map<std::string, FileId> m_ids;
    std::string m_root;
    std::optional<DiskOverlay> m_overlay;
    std::chrono::milliseconds m_patience{};
    mutable std::mutex m_mutex;
    mutable std::unordered_map<std::string, Located> m_located;
};

} // namespace incmap
