"""Rules and tactics written as data, compiled to the engine's own shapes.

`loading` takes a rule file's entries. `language.compiler` reads each rule into a tree of `Statement`s, in the
words of its game's `GameAdapter`. `runtime.written_rule` wraps those in a `Rule`, `runtime.bind_hooks` hooks
them at their moments, and `runtime.interpreter` runs them there.
"""
