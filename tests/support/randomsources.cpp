#include "support/randomsources.h"

#include <QFileInfo>

namespace incmap::test {
namespace {

QByteArray textOf(const SourceLine &line, const QString &from, const SourceTree &tree)
{
    const QFileInfo target(line.target);
    const bool isShort = line.isShort && target.path() == QFileInfo(from).path();
    const QByteArray include =
        (tree.files.contains(line.target)
             ? "#include \"" + (isShort ? target.fileName() : line.target) + "\"\n"
             : "#include <" + line.target + ">\n")
            .toUtf8();
    switch (line.guard) {
    case SourceLine::Guard::IfFeature:
        return "#ifdef FEATURE\n" + include + "#endif\n";
    case SourceLine::Guard::ElseFeature:
        return "#if defined(FEATURE)\n#else\n" + include + "#endif\n";
    case SourceLine::Guard::Never:
        return "#if 0\n" + include + "#endif\n";
    case SourceLine::Guard::None:
        break;
    }
    return include;
}

} // namespace

Sources SourceTree::sources() const
{
    Sources sources;
    for (const auto &[path, file] : files.asKeyValueRange()) {
        const QByteArray guard = "GUARD_" + path.toUtf8().toHex();
        QByteArray &text = sources[path];
        text = (file.documented ? "/** \\file */\n#ifndef " : "#ifndef ") + guard + "\n#define "
               + guard + '\n';
        for (const SourceLine &line : file.lines)
            text += textOf(line, path, *this);
        text += "#endif\n";
    }
    return sources;
}

QStringList SourceTree::includesOf(const QString &path, bool onlyFollowed) const
{
    using Guard = SourceLine::Guard;
    QStringList targets;
    for (const SourceLine &line : files.value(path).lines) {
        if (!onlyFollowed || line.guard == Guard::None
            || line.guard == (feature ? Guard::IfFeature : Guard::ElseFeature))
            targets << line.target;
    }
    return targets;
}

QStringList SourceTree::closureOf(const QString &path) const
{
    QStringList reached{path};
    for (qsizetype i = 0; i < reached.size(); ++i) {
        reached += includesOf(reached[i], true);
        reached.removeDuplicates();
    }
    return reached.mid(1);
}

QString RandomSources::addFile(SourceTree &tree, const QString &extension)
{
    // Few names, so that namesakes are common.
    QString path = anyOf({"core/", "net/", "net/detail/"});
    path += anyOf({"Api", "base", "config", "io", "Node", "pool", "types", "util"}) + extension;
    if (!tree.files.contains(path))
        tree.files[path].documented = chance(75);
    return path;
}

void RandomSources::addLine(SourceTree &tree, const QString &from, const QString &target)
{
    const QStringList headers = tree.files.keys().filter(".h");
    SourceLine line{target};
    if (target.isEmpty())
        line.target =
            chance(30) ? anyOf({"vector", "map", "string", "sys/stat.h"}) : anyOf(headers);
    line.guard = chance(75) ? SourceLine::Guard::None : SourceLine::Guard(1 + below(3));
    line.isShort = chance(50);
    if (line.target != from && !tree.includesOf(from, false).contains(line.target))
        tree.files[from].lines.insert(below(tree.files[from].lines.size() + 1), line);
}

SourceTree RandomSources::tree()
{
    SourceTree tree;
    tree.feature = chance(50);
    for (int i = 5 + below(5); i > 0; --i)
        addFile(tree, ".h");
    tree.files["main.cpp"].documented = true;
    addFile(tree, ".cpp");
    for (const QString &path : tree.files.keys()) {
        for (int i = below(4) + int(path.endsWith(".cpp")); i > 0; --i)
            addLine(tree, path);
    }
    tree.files["main.cpp"].lines.append({"cstdio"});
    return tree;
}

SourceTree RandomSources::edited(SourceTree tree)
{
    tree.feature = tree.feature != chance(25);
    for (int edits = below(4); edits > 0; --edits) {
        const QString path = anyOf(tree.files.keys());
        QList<SourceLine> &lines = tree.files[path].lines;
        const int kind = below(6);
        if (kind == 0) {
            addLine(tree, path);
        } else if (kind == 1) {
            addLine(tree, path, addFile(tree, ".h"));
        } else if (path == "main.cpp") {
            continue;
        } else if (kind == 2) {
            tree.files[path].documented = !tree.files[path].documented;
        } else if (kind == 3) {
            tree.files.remove(path);
            for (SourceFile &file : tree.files)
                file.lines.removeIf([&](const SourceLine &line) { return line.target == path; });
        } else if (kind == 4 && !lines.isEmpty()) {
            lines.removeAt(below(lines.size()));
        } else if (!lines.isEmpty()) {
            const auto guard = SourceLine::Guard(below(4));
            lines[below(lines.size())].guard = guard;
        }
    }
    return tree;
}

QByteArray RandomSources::settings()
{
    QByteArray text;
    for (const auto &[percent, line] : std::initializer_list<std::pair<int, const char *>>{
             {30, "HAVE_DOT=NO"},
             {50, "DOT_IMAGE_FORMAT=png"},
             {20, "INTERACTIVE_SVG=YES"},
             {15, "DOT_CLEANUP=NO"},
             {25, "DOT_GRAPH_MAX_NODES=5"},
             {15, "MAX_DOT_GRAPH_DEPTH=1"},
             {25, "INCLUDED_BY_GRAPH=NO"},
             {40, "EXTRACT_ALL=YES"},
             {40, "SOURCE_BROWSER=YES"},
             {20, "VERBATIM_HEADERS=NO"},
             {10, "SHOW_INCLUDE_FILES=NO"},
             {15, "SHORT_NAMES=YES"},
             {15, "CREATE_SUBDIRS=YES\nCREATE_SUBDIRS_LEVEL=0"},
             {20, "CASE_SENSE_NAMES=NO"},
             {15, "FULL_PATH_NAMES=NO"},
             {10, "STRIP_FROM_PATH=/nowhere"},
             {10, "HTML_FILE_EXTENSION=.xhtml"},
             {10, "OUTPUT_LANGUAGE=German"},
         }) {
        if (chance(percent))
            text += QByteArray(line) + '\n';
    }
    return text;
}

} // namespace incmap::test
