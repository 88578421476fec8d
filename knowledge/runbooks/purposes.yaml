# Questions that fit any runbook, and how the heading of the section that answers each begins.
meaning:
  headings: [meaning, description, summary, overview, 意味, 概要]
  otherwise: impact
  questions:
    - What does it mean?
    - What is this?
    - What is this alert about?
    - Explain this alert.
    - Why is it firing?
    - When does this alert fire?
    - どういう意味ですか？
    - これは何のアラートですか？
    - とは何ですか？
impact:
  headings: [impact, effect, consequences, severity, 影響]
  otherwise: meaning
  questions:
    - What is the impact?
    - How serious is it?
    - Should I be worried?
    - What happens if I ignore it?
    - What does it affect?
    - どんな影響がありますか？
    - 放っておくとどうなりますか？
diagnosis:
  headings: [diagnos, troubleshoot, investigat, triage, cause, 診断, 調査, 原因, 切り分け]
  otherwise: remedy
  questions:
    - How do I diagnose it?
    - How can I investigate this?
    - What should I check?
    - It just fired, where do I look first?
    - How do I troubleshoot this alert?
    - What causes it?
    - Why does this happen?
    - 何を確認すればいいですか？
    - 原因は何ですか？
    - どうやって調べますか？
remedy:
  headings: [mitigation, resolution, remediation, solution, fix, workaround, what to do, 対処, 対応, 解決, 復旧]
  otherwise: diagnosis
  questions:
    - How do I fix it?
    - How can I resolve this alert?
    - How do I mitigate it?
    - What should I do?
    - I got this alert, what do I do about it?
    - Is there a workaround?
    - Is there anything I can try myself?
    - What are the steps?
    - Show me the steps again.
    - Repeat the instructions.
    - どうすればいいですか？
    - どうやったら直りますか？
    - 対処方法を教えてください。
    - 自分でできることはありますか？
    - もう一度手順を見せてください。
