#include "compiler/tracecache.h"

#include "base/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDirIterator>
#include <QStandardPaths>

namespace incmap {
namespace {

QByteArray digestOfBytes(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

} // namespace

TraceCache::TraceCache(const Build &build, const FileTree &tree, const ImportedSources &sources,
                       Progress &progress)
    : m_build(build)
    , m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
               + QLatin1String("/incmap/measured"))
{
    std::vector<QByteArray> own(build.paths().size());
    // A new header can take the place of one that was read, so where the includes lead counts too.
    forEachInParallel(own.size(), progress, [&](std::size_t id) {
        QStringList targets;
        for (const Include &include : sources.graph.files[id].includes)
            targets << sources.graph.files[include.to].path
                    << sources.graph.files[include.to].foundAt;
        own[id] = digestOfBytes(tree.read(sources.files.paths[id]).value_or(QByteArray())
                                + targets.join(u'\n').toUtf8());
    });
    for (std::size_t id = 0; id < own.size(); ++id)
        m_states.emplace(build.paths()[id], own[id]);

    constexpr int daysKept = 30;
    QDir().mkpath(m_folder);
    for (QDirIterator entry(m_folder, QDir::Files); entry.hasNext();) {
        if (entry.nextFileInfo().lastModified().daysTo(m_start) > daysKept)
            QFile::remove(entry.filePath());
    }
}

std::optional<Trace> TraceCache::find(int unit) const
{
    QFile file(fileOf(unit));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    // Its checksum tells a damaged file, which then unpacks to nothing.
    QDataStream stream(qUncompress(file.readAll()));
    QByteArray state;
    QByteArray text;
    int count = 0;
    Trace trace;
    for (stream >> state >> count; count > 0; --count) {
        stream >> text >> trace.files.emplace_back().lines;
        trace.files.back().path = text.toStdString();
    }
    for (stream >> count; count > 0; --count) {
        TracedInclude &include = trace.includes.emplace_back();
        stream >> include.from >> include.to >> include.line >> text;
        include.name = text.toStdString();
    }
    if (stream.status() != QDataStream::Ok || state != stateOfFiles(trace))
        return std::nullopt;
    return trace;
}

void TraceCache::keep(int unit, const Trace &trace) const
{
    const QByteArray state = stateOfFiles(trace);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << state << int(trace.files.size());
    for (const Trace::File &file : trace.files)
        stream << bytesOf(file.path) << file.lines;
    stream << int(trace.includes.size());
    for (const TracedInclude &include : trace.includes)
        stream << include.from << include.to << include.line << bytesOf(include.name);
    if (QFile file(fileOf(unit)); !state.isEmpty() && file.open(QIODevice::WriteOnly))
        file.write(qCompress(bytes, 1));
}

QString TraceCache::fileOf(int unit) const
{
    const auto &[command, file, compiler] = m_build.units()[unit];
    QStringList words{QStringLiteral(INCMAP_VERSION), command.file, command.call.program,
                      command.call.directory, QString::number(int(m_build.hasOverlay()))};
    words << command.call.environment << command.call.arguments;
    for (const char *name : {"PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "SDKROOT"})
        words << qEnvironmentVariable(name);
    return m_folder + u'/'
           + QString::fromLatin1(digestOfBytes(words.join(u'\n').toUtf8()
                                               + (compiler ? compiler->identity : QByteArray()))
                                     .toHex());
}

QByteArray TraceCache::stateOfFiles(const Trace &trace) const
{
    const std::scoped_lock lock(m_mutex);
    QByteArray all;
    for (const Trace::File &file : trace.files) {
        const auto [state, isNew] = m_states.try_emplace(file.path);
        if (const QFileInfo info(isNew ? fromUtf8(file.path) : QString());
            info.exists() && info.lastModified() < m_start)
            state->second = QByteArray::number(info.size()) + ' '
                            + QByteArray::number(info.lastModified().toMSecsSinceEpoch());
        if (state->second.isEmpty())
            return {};
        all += state->second;
    }
    return digestOfBytes(all);
}

} // namespace incmap
