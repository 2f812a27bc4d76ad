#include "files/wrappedsource.h"

#include "base/text.h"

#include <mutex>

namespace incmap {
namespace {

class CachingSource final : public Source
{
public:
    CachingSource(SourcePtr source, std::shared_ptr<ParseCache> cache)
        : m_source(std::move(source))
        , m_cache(std::move(cache))
    {}

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        return m_source->list(directory);
    }
    Result<QByteArray> readOrdinary(const std::string &path, qint64 atLeast) const override
    {
        return m_source->readOrdinary(path, atLeast);
    }
    std::optional<std::string> linkTarget(std::string_view path) const override
    {
        return m_source->linkTarget(path);
    }
    QString describe(std::string_view path) const override { return m_source->describe(path); }
    QString localPath(std::string_view path) const override { return m_source->localPath(path); }
    std::optional<ContentId> contentId(std::string_view path) const override
    {
        return m_source->contentId(path);
    }
    ParseCache *parseCache() const override { return m_cache.get(); }

private:
    Result<QByteArray> readInside(const std::string &path, qint64 atLeast) const override
    {
        return m_source->read(path, atLeast);
    }

    SourcePtr m_source;
    std::shared_ptr<ParseCache> m_cache;
};

class ReopenedSource final : public Source
{
public:
    ReopenedSource(QString description, bool isOnDisk, std::function<Result<SourcePtr>()> open)
        : m_description(std::move(description))
        , m_isOnDisk(isOnDisk)
        , m_open(std::move(open))
    {}

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        return source().and_then([&](const SourcePtr &real) { return real->list(directory); });
    }
    QString describe(std::string_view path) const override
    {
        const bool isJoined =
            path.empty() || m_description.endsWith(u':') || m_description.endsWith(u'/');
        return m_description + QLatin1String(isJoined ? "" : "/") + fromUtf8(path);
    }
    QString localPath(std::string_view path) const override
    {
        return m_isOnDisk && source() ? (*source())->localPath(path) : QString();
    }

private:
    Result<QByteArray> readInside(const std::string &path, qint64 atLeast) const override
    {
        return source().and_then([&](const SourcePtr &real) { return real->read(path, atLeast); });
    }

    const Result<SourcePtr> &source() const
    {
        std::call_once(m_once, [this] { m_source = m_open(); });
        return m_source;
    }

    QString m_description;
    bool m_isOnDisk;
    std::function<Result<SourcePtr>()> m_open;
    mutable std::once_flag m_once;
    mutable Result<SourcePtr> m_source;
};

} // namespace

SourcePtr withParseCache(SourcePtr source, std::shared_ptr<ParseCache> cache)
{
    return std::make_shared<CachingSource>(std::move(source), std::move(cache));
}

SourcePtr reopenedOnDemand(const QString &description, bool isOnDisk,
                           std::function<Result<SourcePtr>()> open)
{
    return std::make_shared<ReopenedSource>(description, isOnDisk, std::move(open));
}

} // namespace incmap
