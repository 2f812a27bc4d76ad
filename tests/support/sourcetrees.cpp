#include "support/sourcetrees.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>

namespace incmap::test {

QString writeTree(const TempFolder &folder, const QString &name, const TreeFiles &files)
{
    for (const auto &[path, text] : files)
        folder.write(name + '/' + path, text);
    return folder.path(name);
}

TreeFiles treeOf(const QString &description)
{
    TreeFiles files;
    for (const QString &file : description.split(';', Qt::SkipEmptyParts)) {
        QString text = "#pragma once\n";
        for (const QString &header : file.section(':', 1).split(' ', Qt::SkipEmptyParts))
            text += "#include " + (header.startsWith('<') ? header : '"' + header + '"') + '\n';
        files.emplace_back(file.section(':', 0, 0).trimmed(), text.toUtf8());
    }
    return files;
}

TreeFiles withCode(TreeFiles files, int lines)
{
    for (auto &[path, text] : files)
        text += QByteArray("int code;\n").repeated(path.endsWith(".h") ? lines : 0);
    return files;
}

QStringList includesFound(const QStringList &arguments)
{
    const Output output = cli(QStringList{"graph", "--format", "json"} + arguments);
    EXPECT_THAT(output, ExitsWith(0));
    QStringList found;
    for (const QJsonArray includes = output.json()["includes"].toArray();
         const QJsonValue include : includes) {
        found << include["from"].toString() + '>' + include["to"].toString()
                     + (include["certain"].toBool() ? "" : "?")
                     + (include["conditional"].toBool()
                            ? " [" + include["condition"].toString() + ']'
                            : QString());
    }
    return found;
}

QStringList fieldsOf(const QJsonValue &array, const QStringList &fields)
{
    QStringList found;
    for (const QJsonArray entries = array.toArray(); const QJsonValue entry : entries) {
        QStringList values;
        for (const QString &field : fields)
            values << entry[field].toVariant().toString();
        found << (fields.isEmpty() ? entry.toString() : values.join('>'));
    }
    return found;
}

QString writeDatabase(const QString &root, const QStringList &sources, const QString &command)
{
    const QString build = QFileInfo(root).path() + "/build";
    QDir().mkpath(build);
    QJsonArray entries;
    for (const QString &source : sources) {
        const QString path = QDir(root).filePath(source);
        entries.append(QJsonObject{
            {"directory", build},
            {"file", path},
            {"command", QString(command).replace("%1", root) + " -o unit.o -c '" + path + "'"}});
    }
    QFile file(build + "/compile_commands.json");
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QJsonDocument(entries).toJson());
    return file.fileName();
}

QByteArray filler(const QByteArray &prefix, int lines)
{
    QByteArray text;
    for (int line = 0; line < lines; ++line)
        text += "extern int " + prefix + QByteArray::number(line) + ";\n";
    return text;
}

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> contents;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        contents.insert(path.mid(folder.size() + 1), readFile(path));
    }
    return contents;
}

void makeLink(const QString &target, const QString &link)
{
    QDir().mkpath(QFileInfo(link).path());
    EXPECT_TRUE(QFile::link(target, link)) << qPrintable(link);
}

QString answerOfWhy(const QString &root, const QString &header, const QString &from,
                    const QStringList &flags)
{
    const Output output =
        cli(QStringList{"why", root, header, "--from", from, "--format", "json"} + flags);
    const QJsonObject json = output.json();
    return output.code == 2 ? output.errors
                            : json["answer"].toString() + (json["exact"].toBool() ? "" : "?");
}

QByteArray gitIn(const QString &repository, const QStringList &arguments)
{
    const QStringList settings{"-c", "user.name=Test",       "-c", "user.email=test@example.org",
                               "-c", "commit.gpgsign=false", "-c", "color.ui=false"};
    const Output output = run("git", settings + arguments, repository);
    EXPECT_EQ(output.code, 0) << qPrintable(output.errors);
    return output.out;
}

void commitAll(const QString &repository, const QString &tag)
{
    if (!QFileInfo::exists(repository + "/.git"))
        gitIn(repository, {"init", "-q", "-b", "main"});
    gitIn(repository, {"add", "-A"});
    gitIn(repository, {"commit", "-q", "--allow-empty", "-m", "Change the files"});
    if (!tag.isEmpty())
        gitIn(repository, {"tag", tag});
}

} // namespace incmap::test
