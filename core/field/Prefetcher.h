#pragma once

#include <deque>
#include <functional>
#include <future>

namespace solarflow {

/// Hands out produce(first), produce(first + 1), ... below `end` in order, while other threads
/// make the next `depth` of them. A failure surfaces in the call that asks for that item.
template <typename Item>
class Prefetcher
{
public:
    Prefetcher(size_t first, size_t end, std::function<Item(size_t)> produce, size_t depth = 2)
        : m_produce(std::move(produce)), m_next(first), m_end(end)
    {
        for (size_t i = 0; i < depth; ++i)
            launch();
    }

    Item next()
    {
        std::future<Item> front = std::move(m_pending.front());
        m_pending.pop_front();
        launch();
        return front.get();
    }

private:
    void launch()
    {
        if (m_next < m_end)
            m_pending.push_back(std::async(std::launch::async, m_produce, m_next++));
    }

    std::function<Item(size_t)> m_produce;
    size_t m_next;
    size_t m_end;
    std::deque<std::future<Item>> m_pending;
};

} // namespace solarflow
