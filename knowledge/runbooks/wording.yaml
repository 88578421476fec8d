declined:
  en: Sorry, the runbooks don't say.
  ja: すみません、手順書には記載が見つかりませんでした。
other_language:
  en: (This runbook is written in Japanese.)
  ja: （この手順書は英語で書かれています。）
more:
  en: … (continued in the full section)
  ja: …（続きはセクション全文をご覧ください）
loaded:
  en: "Runbooks: {added} added, {updated} updated, {unchanged} unchanged, {removed} removed."
  ja: "手順書: 追加 {added} 件、更新 {updated} 件、変更なし {unchanged} 件、削除 {removed} 件。"
seen_by:
  reporters:
    en: Reporters and operators will see them.
    ja: 報告者とオペレーターの両方に表示されます。
  operators:
    en: Only operators will see them.
    ja: オペレーターだけに表示されます。
for_operators:
  en: "Except these, which only operators will see: {names}"
  ja: "ただし、次の文書はオペレーターだけに表示されます: {names}"
refused:
  en: "Not read: {name}: {reason}"
  ja: "読み込めませんでした: {name}: {reason}"
keywords_only:
  en: "For now they are searched by keyword only. {warning}"
  ja: "当面はキーワード検索のみになります。{warning}"
