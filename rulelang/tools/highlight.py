"""The released name of `rulelang.editor.highlight`."""

from rulelang.editor.highlight import RuleLexer, main, textmate_grammar

__all__ = ["RuleLexer", "textmate_grammar"]

if __name__ == "__main__":
    main()
