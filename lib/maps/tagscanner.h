#pragma once

#include "base/problem.h"
#include "base/text.h"

#include <optional>
#include <vector>

namespace incmap {

struct Attribute
{
    std::string_view name;
    Span whole; ///< From the name to the closing quote.
    Span value; ///< Empty, at the end of the name, when there is no "=".
    char quote = 0;
};

/// Walks the tags of HTML or XML as a browser's tokenizer does, keeping their byte spans. It
/// passes over comments, declarations, and the insides of <script> and <style>.
class TagScanner
{
public:
    /// `text` must outlive the scanner.
    explicit TagScanner(std::string_view text, int start = 0);

    /// Moves to the next tag. False at the end of the text, and on a fault.
    bool next();
    /// Makes next() go on from a later place between two tags.
    void skipTo(int position) { m_position = position; }
    /// Why scanning stopped early, if it did.
    std::optional<Problem> fault(const QString &file) const;

    Span span() const { return m_span; }
    std::string_view name() const { return m_name; }
    bool isClosing() const { return m_closing; }
    bool isSelfClosing() const { return m_selfClosing; }
    /// Names and attributes are matched in any case; give them in lower case.
    bool opens(std::string_view name) const { return !m_closing && is(name); }
    bool closes(std::string_view name) const { return m_closing && is(name); }
    bool is(std::string_view name) const { return equalsIgnoringCase(m_name, name); }

    const std::vector<Attribute> &attributes() const { return m_attributes; }
    /// The first of that name, as in a browser; null if there is none.
    const Attribute *attribute(std::string_view name) const;
    Span valueSpan(std::string_view name) const;
    std::string_view value(std::string_view name) const { return valueSpan(name).in(m_text); }
    bool hasClass(std::string_view name) const;

    /// The text between the previous tag or comment and this tag.
    std::string_view textBefore() const { return m_before.in(m_text); }
    /// The text from the end of this tag to the next "<".
    std::string_view textAfter() const;

private:
    enum class Fault { None, CutShort, TooManyAttributes };

    bool skipPast(std::string_view end, std::size_t from);
    bool skipNonTag();
    bool skipRawText();
    bool readTag();
    bool readAttribute(std::size_t &at);
    bool stop(Fault fault);

    std::string_view m_text;
    std::size_t m_position;
    Span m_span;
    Span m_before;
    std::string_view m_name;
    bool m_closing = false;
    bool m_selfClosing = false;
    std::vector<Attribute> m_attributes;
    Fault m_fault = Fault::None;
};

} // namespace incmap
