#include "support/doxygenrun.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace incmap::test {

Sources sourcesOf(const Project &project)
{
    Sources sources;
    for (const auto &[path, includes] : project.asKeyValueRange()) {
        QString text = path.contains("undoc") ? "#pragma once\n" : "/** \\file */\n#pragma once\n";
        for (const QString &include : includes)
            text += "#include <" + include + ">\n";
        sources[path] = text.toUtf8();
    }
    return sources;
}

QByteArray documented(const QByteArray &lines)
{
    return "/** \\file */\n" + lines;
}

void RealDoxygen::rewrite(const QString &docs, const QString &files, const QString &pattern,
                          const QString &with)
{
    int changed = 0;
    for (const QFileInfo &info : QDir(docs).entryInfoList({files}, QDir::Files)) {
        const QString was = readFile(info.filePath());
        const QString text = QString(was).replace(QRegularExpression(pattern), with);
        changed += int(text != was);
        QFile file(info.filePath());
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0);
    }
    EXPECT_GT(changed, 0) << qPrintable(pattern);
}

void RealDoxygen::SetUp()
{
    if (QStandardPaths::findExecutable("doxygen").isEmpty()
        || QStandardPaths::findExecutable("dot").isEmpty())
        GTEST_SKIP() << "doxygen or dot is not installed";
}

QString RealDoxygen::document(const QString &name, const Sources &sources,
                              const QByteArray &settings) const
{
    const QString folder = name + "/project";
    QDir(m_folder.path(folder)).removeRecursively();
    for (const auto &[path, text] : sources.asKeyValueRange())
        m_folder.write(folder + '/' + path, text);
    const Output output = run("doxygen", {"-"}, m_folder.path(folder),
                              "RECURSIVE=YES\nINCLUDE_PATH=.\nOUTPUT_DIRECTORY=..\nHAVE_DOT=YES\n"
                              "QUIET=YES\nDOT_IMAGE_FORMAT=svg\nDIRECTORY_GRAPH=NO\n"
                              "SEARCHENGINE=NO\nGENERATE_LATEX=NO\n"
                                  + settings);
    EXPECT_THAT(output, ExitsWith(0));
    return m_folder.path(name + "/html");
}

QString RealDoxygen::copyOf(const QString &docs, const QString &name,
                            const QStringList &patterns) const
{
    for (QDirIterator it(docs, patterns, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();) {
        const QString file = it.next();
        m_folder.write(name + file.mid(docs.size()), readFile(file));
    }
    return m_folder.path(name);
}

} // namespace incmap::test
