#include "graph/branchjudge.h"

#include "base/text.h"

#include <QScopedValueRollback>

namespace incmap {
namespace {

/// `names` are parted by spaces. One that ends with a star stands for all that start so.
bool isAmong(std::string_view name, std::string_view names)
{
    for (std::size_t start = 0, end = 0; start < names.size(); start = end + 1) {
        end = std::min(names.find(' ', start), names.size());
        if (std::string_view known = names.substr(start, end - start);
            takeSuffix(known, "*") ? name.starts_with(known) : name == known)
            return true;
    }
    return false;
}

/// Other systems, compilers, processors and standards than those of the table define these.
bool isOfOtherPlatform(std::string_view name)
{
    return name.starts_with('_') ? isAmong(
               name,
               "__cplusplus __cpp_* __STDC_VERSION__ __SANITIZE_* __OBJC__ __CUDA* __NVCC__ __HIP* "
               "__ASSEMBLER__ "
               "_WIN32* _WIN64 __WIN32* _WINDOWS __MINGW* __CYGWIN* __APPLE__ __MACH__ __ANDROID* "
               "__FreeBSD* __NetBSD* __OpenBSD* __DragonFly* __sun* _AIX* __hpux* __HAIKU__ __QNX* "
               "__Fuchsia__ __MVS__ __VMS __VXWORKS__ __GNU__ __native_client__ __EMSCRIPTEN__ "
               "__wasm* "
               "__wasi__ __asmjs__ _MSC_* _MSVC_* __clang* __INTEL_* __ICC __ICL __BORLANDC__ "
               "__SUNPRO_* __IBM* __xlC__ __WATCOMC__ __MWERKS__ __PGI __NVCOMPILER _LIBCPP_* _M_* "
               "__i386* __arm* __ARM* __aarch64__ __powerpc* __ppc* __PPC* __ALTIVEC__ __mips* "
               "__riscv* __s390* __sparc* __ia64* __loongarch*")
                                 : isAmong(
                                     name,
                                     "WIN32 WIN64 WINAPI_FAMILY ANDROID SWIG DOXYGEN Q_OS_WIN* "
                                     "Q_OS_MAC* Q_OS_DARWIN Q_OS_ANDROID Q_CC_MSVC");
}

bool isOfNewerProcessor(std::string_view name)
{
    return isAmong(name,
                   "__AVX* __SSE3__ __SSSE3__ __SSE4* __BMI* __FMA* __AES__ __PCLMUL__ __POPCNT__");
}

} // namespace

BranchJudge::BranchJudge(BuildMacros macros, std::vector<const Branches *> files,
                         const std::vector<bool> &defines, Sees sees)
    : m_macros(std::move(macros))
    , m_table(standardTable(m_macros.dialect))
    , m_files(std::move(files))
    , m_sees(std::move(sees))
    , m_verdicts(m_files.size())
{
    for (int file = 0; file < std::ssize(m_files); ++file) {
        if (!m_files[file])
            continue;
        m_verdicts[file].resize(m_files[file]->all.size());
        if (defines.empty() || !defines[file])
            continue;
        for (const Branches::Definition &definition : m_files[file]->definitions)
            m_definers[definition.name].push_back({file, &definition});
    }
}

int BranchJudge::liveLinesOf(int file)
{
    int lines = m_files[file]->codeLines;
    for (int branch = 0; branch < std::ssize(m_files[file]->all); ++branch)
        lines += isDead(file, branch) ? 0 : m_files[file]->all[branch].codeLines;
    return lines;
}

BranchJudge::Verdict BranchJudge::judge(int file, int branch)
{
    constexpr int deepest = 40;
    Verdict &verdict = m_verdicts[file][branch];
    // One that rests on itself is in doubt meanwhile.
    if (m_depth > deepest || std::exchange(verdict.isJudged, true))
        return verdict;
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    const QScopedValueRollback lookUps(m_lookUpsLeft, 60);
    const Branches::Branch &own = m_files[file]->all[branch];
    const Answer isReached =
        own.earlier < 0 ? holds(file, own.outer) : judge(file, own.earlier).noneSoFar;
    const Answer test = own.isGuard || own.test.empty() || isReached == Answer::No
                            ? Answer::Yes
                            : evaluate(own.test, file, branch).isTrue();
    return verdict = {std::min(isReached, test), std::min(isReached, opposite(test)), true};
}

MacroValue BranchJudge::evaluate(std::string_view text, int file, int branch)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    return evaluateIf(text,
                      [=, this](std::string_view name) { return lookUp(name, file, branch); });
}

MacroValue BranchJudge::lookUp(std::string_view name, int file, int branch)
{
    if (m_lookUpsLeft-- <= 0)
        return {};
    if (std::string_view header = name; takePrefix(header, "<") && takeSuffix(header, ">"))
        return {m_table.headers.contains(fromUtf8(header)) ? Answer::Yes : Answer::NotKnown};
    if (const auto given = m_macros.given.find(name); given != m_macros.given.end())
        return given->second
                   ? MacroValue{Answer::Yes, evaluate(*given->second, file, branch).number}
                   : MacroValue();
    if (const auto own = m_table.macros.constFind(bytesOf(name)); own != m_table.macros.cend())
        return {Answer::Yes, *own};
    if (isAmong(name, "__has_include __has_attribute __has_cpp_attribute __has_builtin"))
        return {Answer::Yes};
    if (name == "true" || name == "false")
        return {Answer::NotKnown, name == "true"};
    if (isOfOtherPlatform(name) || (!m_macros.choosesProcessor && isOfNewerProcessor(name)))
        return {Answer::No, 0};
    // The standard headers define many more such names than the table has.
    if (name.starts_with('_'))
        return {};
    const auto definers = m_definers.find(name);
    if (definers == m_definers.end())
        return {m_macros.areAllGiven ? Answer::No : Answer::NotKnown};
    return lookUpInFiles(definers->second, file, branch);
}

MacroValue BranchJudge::lookUpInFiles(const std::vector<Definer> &definers, int file, int branch)
{
    constexpr std::size_t mostDefiners = 16;
    if (definers.size() > mostDefiners)
        return {};
    std::optional<Definer> only;
    bool mayBeUndone = false;
    for (const Definer &definer : definers) {
        if ((definer.file == file && definer.definition->nextBranch > branch)
            || isDead(definer.file, definer.definition->branch))
            continue;
        if (definer.definition->isUndef)
            mayBeUndone = true;
        else if (std::exchange(only, definer))
            return {};
    }
    // A macro that the project defines for itself is not given by a flag as well.
    if (!only)
        return {m_macros.areAllGiven
                        || std::ranges::any_of(
                            definers, [](const Definer &each) { return !each.definition->isUndef; })
                    ? Answer::No
                    : Answer::NotKnown};
    const Branches::Definition &definition = *only->definition;
    if (mayBeUndone || holds(only->file, definition.branch) != Answer::Yes
        || (only->file != file && !m_sees(file, only->file)))
        return {};
    return {Answer::Yes, evaluate(definition.value, only->file, definition.nextBranch).number};
}

} // namespace incmap
