#include "trim/tokens.h"

#include "base/text.h"

namespace incmap {
namespace {

bool belongsToWord(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

} // namespace

bool Token::isWord() const
{
    return !text.empty() && belongsToWord(text.front()) && !isDigit(text.front());
}

std::vector<Token> tokensIn(const QByteArray &bare)
{
    std::vector<Token> tokens;
    Token::Place place = Token::Place::Code;
    bool goesOn = false;
    for (std::string_view text = viewOf(bare); !text.empty();) {
        std::string_view line = trimmed(takeLine(text));
        if (!goesOn)
            place = takePrefix(line, "#") ? Token::Place::StartOfDirective : Token::Place::Code;
        goesOn = takeSuffix(line, "\\");
        while (!(line = trimmed(line)).empty()) {
            const bool isPair = line.starts_with("::") || line.starts_with("->")
                                || line.starts_with("<<")
                                || (line.starts_with(">> ") && line.data() > bare.constData()
                                    && line.data()[-1] == ' ');
            const auto size = std::max<std::size_t>(
                isPair ? 2 : 1, std::ranges::find_if_not(line, belongsToWord) - line.begin());
            tokens.push_back({line.substr(0, size), place});
            line.remove_prefix(size);
            if (place == Token::Place::StartOfDirective)
                place = Token::Place::Directive;
        }
    }
    return tokens;
}

} // namespace incmap
