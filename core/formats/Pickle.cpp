#include "formats/Pickle.h"

#include <bit>
#include <utility>

namespace solarflow {
namespace {

/// A pickle can refer to one value many times, or to itself, so its tree needs limits of its own.
constexpr int deepest = 16;
constexpr long mostBytesOfJson = 64L << 20;
constexpr long bytesPerValue = 64;

struct Node
{
    enum class Kind { Plain, List, Dictionary, Global, Call };

    Kind kind = Kind::Plain;
    /// A plain value, or a global's name.
    Json value{};
    /// Elements; keys and values in turn; or a callable and its arguments.
    std::vector<size_t> items{};
};

/// The stack machine of the pickle protocols from 2 on. Any fault is a std::exception.
class Machine
{
public:
    explicit Machine(std::string_view& bytes) : m_bytes(bytes) {}

    Json run()
    {
        for (char code = take(1)[0]; code != '.'; code = take(1)[0])
            if (!pushValue(code))
                combine(code);
        return toJson(pop(1)[0], 0);
    }

private:
    using enum Node::Kind;

    bool pushValue(char code)
    {
        switch (code) {
        case 'N':
            return push({});
        case '\x88':
            return push({Plain, true});
        case '\x89':
            return push({Plain, false});
        case 'K':
            return push({Plain, number(1)});
        case 'M':
            return push({Plain, number(2)});
        case 'J':
            return push({Plain, int32_t(number(4))});
        case '\x8a':
            return push({Plain, longInteger()});
        case 'G':
            return push({Plain, std::bit_cast<double>(__builtin_bswap64(number(8)))});
        case '\x8c':
        case 'U':
        case 'C':
            return push({Plain, take(number(1))});
        case 'X':
        case 'T':
        case 'B':
            return push({Plain, take(number(4))});
        case ']':
        case ')':
        case '\x8f':
            return push({List});
        case '}':
            return push({Dictionary});
        case 'c': {
            const std::string module = line();
            return push({Global, module + "." + line()});
        }
        default:
            return false;
        }
    }

    void combine(char code)
    {
        switch (code) {
        case '\x80':
            take(1);
            break; // The protocol.
        case '\x95':
            take(8);
            break; // A frame's length.
        case 'Q':
            break; // A storage stays the tuple that names it.
        case '(':
            m_marks.push_back(m_stack.size());
            break;
        case 'q':
            m_memo[number(1)] = top();
            break;
        case 'r':
            m_memo[number(4)] = top();
            break;
        case '\x94':
            m_memo.emplace(m_memo.size(), top());
            break;
        case 'h':
            m_stack.push_back(m_memo.at(number(1)));
            break;
        case 'j':
            m_stack.push_back(m_memo.at(number(4)));
            break;
        case 't':
        case '\x91':
            push({List, {}, popToMark()});
            break;
        case '\x85':
        case '\x86':
        case '\x87':
            push({List, {}, pop(code - '\x84')});
            break;
        case 'a':
            extend(pop(1));
            break;
        case 's':
            extend(pop(2));
            break;
        case 'e':
        case 'u':
        case '\x90':
            extend(popToMark());
            break;
        case 'b':
            pop(1);
            break; // An object's state.
        case '\x93': {
            const std::vector<size_t> names = pop(2);
            push({Global, nameOf(names[0]) + "." + nameOf(names[1])});
            break;
        }
        case 'R':
        case '\x81': {
            const std::vector<size_t> call = pop(2);
            push(m_nodes[call[0]].value == "collections.OrderedDict" ? dictionaryOf(call[1])
                                                                     : Node{Call, {}, call});
            break;
        }
        default:
            throw std::out_of_range("unknown opcode");
        }
    }

    /// Python 2 passes an OrderedDict its items as a list of pairs.
    Node dictionaryOf(size_t arguments)
    {
        Node dictionary{Dictionary};
        for (const size_t list : m_nodes[arguments].items) {
            spend(bytesPerValue * (std::ssize(m_nodes[list].items) + 1));
            for (const size_t pair : m_nodes[list].items)
                dictionary.items.insert(dictionary.items.end(),
                                        {m_nodes[pair].items.at(0), m_nodes[pair].items.at(1)});
        }
        return dictionary;
    }

    void spend(long bytes)
    {
        m_budget -= bytes;
        if (m_budget < 0)
            throw std::out_of_range("too large");
    }

    Json toJson(size_t index, int depth)
    {
        const Node& node = m_nodes[index];
        spend(bytesPerValue +
              (node.value.is_string() ? std::ssize(node.value.get_ref<const std::string&>()) : 0));
        if (depth > deepest)
            throw std::out_of_range("too deep");
        const auto item = [&](size_t i) { return toJson(node.items.at(i), depth + 1); };
        Json json = node.value;
        if (node.kind == List) {
            json = Json::array();
            for (size_t i = 0; i < node.items.size(); ++i)
                json.push_back(item(i));
        } else if (node.kind == Dictionary) {
            json = Json::object();
            for (size_t i = 0; i < node.items.size(); i += 2)
                if (const Json key = item(i); key.is_string())
                    json[key.get<std::string>()] = item(i + 1);
        } else if (node.kind == Call && item(0) == "torch._utils._rebuild_tensor_v2") {
            const Json arguments = item(1);
            json = {{"storage", arguments.at(0).at(2)},
                    {"type", arguments.at(0).at(1)},
                    {"offset", arguments.at(1)},
                    {"shape", arguments.at(2)},
                    {"stride", arguments.at(3)}};
        } else if (node.kind == Call && item(0) == "torch._utils._rebuild_parameter") {
            json = item(1).at(0);
        }
        return json;
    }

    std::string_view take(size_t count)
    {
        return std::exchange(m_bytes, m_bytes.substr(count)).substr(0, count);
    }

    /// Unsigned and little-endian.
    uint64_t number(size_t count)
    {
        uint64_t value = 0;
        std::memcpy(&value, take(count).data(), count);
        return value;
    }

    /// Null if it does not fit in 64 bits.
    Json longInteger()
    {
        const std::string_view digits = take(number(1));
        int64_t value = !digits.empty() && static_cast<signed char>(digits.back()) < 0 ? -1 : 0;
        std::memcpy(&value, digits.data(), std::min(digits.size(), sizeof value));
        return digits.size() <= sizeof value ? Json(value) : Json();
    }

    std::string line()
    {
        std::string text(take(m_bytes.find('\n')));
        take(1);
        return text;
    }

    std::string nameOf(size_t index) const
    {
        return m_nodes[index].value.get<std::string>().substr(0, 100);
    }

    bool push(Node node)
    {
        m_stack.push_back(m_nodes.size());
        m_nodes.push_back(std::move(node));
        return true;
    }

    size_t top() const { return m_stack.at(m_stack.size() - 1); }

    std::vector<size_t> pop(size_t count)
    {
        if (count > m_stack.size())
            throw std::out_of_range("empty stack");
        std::vector<size_t> items(m_stack.end() - long(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return items;
    }

    std::vector<size_t> popToMark()
    {
        const size_t mark = m_marks.at(m_marks.size() - 1);
        m_marks.pop_back();
        return pop(m_stack.size() - mark);
    }

    void extend(const std::vector<size_t>& items) { m_nodes[top()].items.append_range(items); }

    std::string_view& m_bytes;
    std::vector<Node> m_nodes;
    std::vector<size_t> m_stack;
    std::vector<size_t> m_marks;
    std::map<uint64_t, size_t> m_memo;
    long m_budget = mostBytesOfJson;
};

} // namespace

std::optional<Json> readPickle(std::string_view bytes)
{
    return takePickle(bytes);
}

std::optional<Json> takePickle(std::string_view& bytes)
{
    try {
        return Machine(bytes).run();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace solarflow
