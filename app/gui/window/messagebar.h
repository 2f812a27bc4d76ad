#pragma once

#include <QBoxLayout>
#include <QLabel>

namespace incmap {

/// Says what went wrong above the content, which stays as it was, and offers a way on.
class MessageBar final : public QWidget
{
    Q_OBJECT

public:
    struct Offer
    {
        QString text;
        std::function<void()> action;
    };

    MessageBar();

    /// `text` is plain text.
    void showMessage(const QString &text, const std::vector<Offer> &offers = {});
    /// For what went well: in the calm colour.
    void showNotice(const QString &text, const std::vector<Offer> &offers = {});
    QString text() const { return isHidden() ? QString() : m_text->text(); }

private:
    QLabel *m_text;
    QHBoxLayout *m_offers = new QHBoxLayout;
};

} // namespace incmap
