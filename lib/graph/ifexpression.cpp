#include "graph/ifexpression.h"

#include "base/text.h"

namespace incmap {
namespace {

MacroValue valueOfAnswer(Answer answer)
{
    return {Answer::NotKnown, answer == Answer::NotKnown
                                  ? std::nullopt
                                  : std::optional<qint64>(answer == Answer::Yes)};
}

struct Operator
{
    std::string_view sign;
    int strength = 0;
};

/// A sign comes before any that it starts with.
constexpr std::array binaryOperators = std::to_array<Operator>({{"||", 1},
                                                                {"&&", 2},
                                                                {"|", 3},
                                                                {"^", 3},
                                                                {"&", 3},
                                                                {"==", 4},
                                                                {"!=", 4},
                                                                {"<<", 6},
                                                                {">>", 6},
                                                                {"<=", 5},
                                                                {">=", 5},
                                                                {"<", 5},
                                                                {">", 5},
                                                                {"+", 7},
                                                                {"-", 7},
                                                                {"*", 8},
                                                                {"/", 8},
                                                                {"%", 8}});

/// Tests of versions need no more than these.
std::optional<qint64> calculate(qint64 left, std::string_view sign, qint64 right)
{
    const auto a = quint64(left);
    const auto b = quint64(right);
    for (const auto &[known, result] :
         std::initializer_list<std::pair<std::string_view, quint64>>{{"==", left == right},
                                                                     {"!=", left != right},
                                                                     {"<=", left <= right},
                                                                     {">=", left >= right},
                                                                     {"<", left < right},
                                                                     {">", left > right},
                                                                     {"+", a + b},
                                                                     {"-", a - b},
                                                                     {"*", a * b}}) {
        if (sign == known)
            return qint64(result);
    }
    return std::nullopt;
}

class IfReader
{
public:
    IfReader(std::string_view text, const MacroLookup &lookUp)
        : m_rest(text)
        , m_lookUp(lookUp)
    {}

    MacroValue readAll()
    {
        const MacroValue value = readOperations(0);
        return m_isFaulty || !trimmed(m_rest).empty() ? MacroValue() : value;
    }

private:
    bool take(std::string_view sign) { return takePrefix(m_rest = trimmed(m_rest), sign); }

    std::string_view takeWord()
    {
        m_rest = trimmed(m_rest);
        const std::string_view word(m_rest.begin(), std::ranges::find_if(m_rest, [](char c) {
                                        return !isLetter(c) && !isDigit(c) && c != '_';
                                    }));
        m_rest.remove_prefix(word.size());
        m_isFaulty = m_isFaulty || word.empty();
        return word;
    }

    /// After the opening bracket.
    std::string_view takeArguments()
    {
        const std::string_view start = m_rest;
        for (int depth = 1; !m_rest.empty(); m_rest.remove_prefix(1)) {
            depth += int(m_rest.front() == '(') - int(m_rest.front() == ')');
            if (depth == 0)
                break;
        }
        const std::string_view arguments = start.substr(0, start.size() - m_rest.size());
        m_isFaulty = !take(")") || m_isFaulty;
        return trimmed(arguments);
    }

    /// Those that bind more strongly than `weakest`.
    MacroValue readOperations(int weakest)
    {
        for (MacroValue left = readOperand();;) {
            m_rest = trimmed(m_rest);
            const auto next = std::ranges::find_if(binaryOperators, [this](const Operator &each) {
                return m_rest.starts_with(each.sign);
            });
            if (next == binaryOperators.end() || next->strength <= weakest)
                return left;
            take(next->sign);
            const MacroValue right = readOperations(next->strength);
            if (next->sign == "||")
                left = valueOfAnswer(std::max(left.isTrue(), right.isTrue()));
            else if (next->sign == "&&")
                left = valueOfAnswer(std::min(left.isTrue(), right.isTrue()));
            else
                left = {Answer::NotKnown, left.number && right.number
                                              ? calculate(*left.number, next->sign, *right.number)
                                              : std::nullopt};
        }
    }

    MacroValue readOperand()
    {
        if (take("!"))
            return valueOfAnswer(opposite(readOperand().isTrue()));
        if (take("("))
            return evaluateIf(takeArguments(), m_lookUp);
        std::string_view word = takeWord();
        if (word == "defined")
            return valueOfAnswer(m_lookUp(take("(") ? takeArguments() : takeWord()).isDefined);
        if (take("(")) {
            const std::string_view arguments = takeArguments();
            return word == "__has_include" && arguments.starts_with('<')
                       ? valueOfAnswer(m_lookUp(arguments).isDefined)
                       : MacroValue();
        }
        if (word.empty() || !isDigit(word.front()))
            return m_lookUp(word);
        word = word.substr(0, word.find_first_of("uUlL"));
        bool isNumber = false;
        const qint64 number = QByteArrayView(word).toLongLong(&isNumber, 0);
        return {Answer::NotKnown, isNumber ? std::optional(number) : std::nullopt};
    }

    std::string_view m_rest;
    const MacroLookup &m_lookUp;
    bool m_isFaulty = false;
};

} // namespace

MacroValue evaluateIf(std::string_view text, const MacroLookup &lookUp)
{
    return IfReader(text, lookUp).readAll();
}

} // namespace incmap
