# A form's form.yaml may replace any of these by using the same key.
title: {en: "{model}", ja: "{model}"}
welcome:
  en: Tell me what you need, and I'll ask for whatever is missing.
  ja: ご用件をお書きください。足りない項目は順にお伺いします。
starters: {en: I'd like to make a request, ja: 申し込みをしたいです}
space: {en: " ", ja: ""}
comma: {en: ", ", ja: 、}
unknown: {en: Not known, ja: 不明}
joining: {en: "Also affected by {ticket}", ja: "{ticket} と同じ件"}
why:
  en: The person who handles your request needs “{label}” to act on it.
  ja: 担当者が対応するために「{label}」が必要です。
help:
  en: >-
    Write in your own words, in English or Japanese. I fill in the form, ask for what is missing and answer
    questions on the way. You can correct anything, undo, cancel, or ask for a person. Nothing is sent until you confirm it.
  ja: >-
    日本語でも英語でも、普段の言葉でお書きください。内容を整理し、足りない項目をお伺いします。途中の質問、訂正、取り消し、担当者への引き継ぎもできます。最後にご確認いただくまでは送信しません。
approved: {en: "Your request was approved as {ticket}.", ja: "ご依頼は {ticket} として承認されました。"}

state:
  open: {en: open, ja: 対応中}
  closed: {en: closed, ja: 完了}
  unknown: {en: state unknown, ja: 状況不明}
  waiting: {en: waiting, ja: 確認待ち}
  asked: {en: waiting, ja: 確認待ち}
  approved: {en: approved, ja: 承認済み}
  delivered: {en: delivered, ja: 起票済み}
  merged: {en: merged, ja: 統合済み}
  rejected: {en: rejected, ja: 却下}
  withdrawn: {en: withdrawn, ja: 取り下げ}

button:
  yes: {en: "Yes", ja: はい}
  no: {en: "No", ja: いいえ}
  send: {en: "Yes, send it", ja: この内容で送信}
  skip: {en: Nothing to add, ja: 特にありません}
  unknown: {en: I don't know, ja: わかりません}

format:
  date: {en: "EEEE d MMMM y", ja: "y年M月d日(EEE)"}
  id: {en: "{words} ({id})", ja: "{words}（{id}）"}
  day: {en: d MMM, ja: M月d日}
  day_and_year: {en: d MMM y, ja: y年M月d日}
moment:
  minute: {en: "{day}, {clock}", ja: "{day} {clock}"}
  about: {en: "{words} ({day}, about {clock})", ja: "{words}（{day} {clock}頃）"}
  part_of_day: {en: "{words} ({day})", ja: "{words}（{day}）"}
  day: {en: "{words} ({day})", ja: "{words}（{day}）"}
  period: {en: "{words} (around {day})", ja: "{words}（{day}前後）"}

echo:
  values: {en: "Got it. {values}.", ja: "{values}で承りました。"}
  value: {en: "{label}: {value}", ja: "{label}は「{value}」"}
  between: {en: " · ", ja: 、}
  story: {en: I've noted that., ja: 内容を記録しました。}
  cleared: {en: cleared, ja: 空欄}
  kept: {en: "“{label}” stays as {value}.", ja: "{label}は「{value}」のままです。"}

note:
  greeting: {en: Hello!, ja: ご連絡ありがとうございます。}
  thanks: {en: You're welcome., ja: こちらこそ、ありがとうございます。}
  anger: {en: I'm sorry for the trouble. I'll keep this short., ja: ご不便をおかけして申し訳ありません。手短に伺います。}
  wait: {en: Take your time; nothing will be lost., ja: 内容は保存されていますので、ごゆっくりどうぞ。}
  unsolved: {en: Thanks for trying. Let's get it to someone who can help., ja: お試しいただきありがとうございます。担当者への連絡を進めます。}
  not_understood: {en: "Sorry, I didn't follow that.", ja: すみません、うまく読み取れませんでした。}
  what_to_change: {en: "Tell me what to change, for example a field's name and its right value.", ja: 直したい項目と、正しい内容を教えてください。}
  undone: {en: I've undone the last change., ja: 直前の変更を元に戻しました。}
  nothing_to_undo: {en: There is nothing to undo., ja: 元に戻せる変更はありません。}
  restarted: {en: I've cleared everything., ja: 入力内容を消去しました。}
  cancelled: {en: "Cancelled. Nothing was sent. Write again whenever you need to.", ja: 取り消しました。何も送信していません。必要なときは、またお書きください。}
  solved: {en: "Glad it works. I've closed this without a ticket. If it comes back, just write here.", ja: 解決してよかったです。チケットは作らずに終了します。再発したら、ここにお書きください。}
  perhaps_solved:
    en: I'll keep the report open. Once the whole problem is gone, say “it's fixed” and I'll close it.
    ja: 報告はこのまま続けます。問題がすべて解消したら、「直りました」とお知らせください。
  not_closing:
    en: Even if it looks fine now, a possible security incident has to be checked, so I'm keeping this open.
    ja: 今は問題なく見えても、セキュリティに関わる件は確認が必要なため、このまま報告を続けます。
  joined: {en: I'll add you to it., ja: 同じ件として追加します。}

notice:
  masked:
    en: I hid what looked like a password or key, and didn't store it. Never share one here.
    ja: パスワードや鍵と思われる部分は伏せ字にし、保存していません。ここには入力しないでください。
  no_model:
    en: The language model isn't answering, so I read that without it.
    ja: 言語モデルが応答しないため、モデルを使わずに読み取りました。
error:
  empty: {en: The message is empty. Please write something., ja: メッセージが空です。内容を入力してください。}
  too_long:
    en: "The message has {length:,} characters, and the limit is {limit:,}. Please send the important part, or attach it as a file."
    ja: "メッセージが{length:,}文字あり、上限の{limit:,}文字を超えています。必要な部分だけを送るか、ファイルとして添付してください。"
  not_saved:
    en: "Your message wasn't saved, so please send it again. ({cause})"
    ja: "メッセージを保存できませんでした。もう一度お送りください。（{cause}）"
  no_such_field: {en: "The form has no field “{field}”.", ja: "「{field}」という項目はありません。"}
  other_form: {en: "This conversation uses the form “{form}”.", ja: "この会話は「{form}」のフォームを使っています。"}

# Each question has three wordings: the first time, then the other two in turn.
ask:
  general: {en: "Please tell me: {label}", ja: "{label}を教えてください。"}
  yes_no: {en: "{label}: yes or no?", ja: "「{label}」は、はい・いいえのどちらですか？"}
  again: {en: "I still need “{label}”. {hint}", ja: "「{label}」がまだ分かっていません。{hint}"}
  more: {en: " You can also give: {labels}.", ja: "ほかに{labels}も入力できます。"}
  field:
    first: {en: "{question}", ja: "{question}"}
    second: {en: "{again}", ja: "{again}"}
    third: {en: "Back to the form. {again}", ja: "続けて伺います。{again}"}
  optional:
    first: {en: "{question} (optional){more}", ja: "{question}（任意）{more}"}
    second: {en: "You can skip this one. {question}{more}", ja: "なければ省略できます。{question}{more}"}
    third: {en: "One last, optional thing. {question}{more}", ja: "最後に、任意の項目です。{question}{more}"}
  which:
    first: {en: "Which one do you mean: {options}?", ja: "どれのことでしょうか？ {options}"}
    second: {en: "For “{label}”, please pick one: {options}.", ja: "{label}を次から選んでください。 {options}"}
    third: {en: "Several fit “{label}”. Is it one of these: {options}?", ja: "{label}の候補が複数あります。この中にありますか？ {options}"}
  confirm:
    first: {en: "Just to check. {label}: {value}. Is that right?", ja: "{label}は「{value}」でよろしいですか？"}
    second: {en: "Shall I put “{value}” for “{label}”? Yes or no is enough.", ja: "{label}を「{value}」としてよいか、はい・いいえでお答えください。"}
    third: {en: "Is “{value}” right for “{label}”? If not, tell me what is.", ja: "{label}は「{value}」で合っていますか？違う場合は正しい内容を教えてください。"}
  duplicate:
    first: {en: "This may be known already: {id}, “{title}” ({state}). Is yours the same problem?", ja: "似た件が登録されています。{id}「{title}」（{state}）と同じ問題ですか？"}
    second: {en: "Is your problem the one in {id}, “{title}”?", ja: "お困りの件は、{id}「{title}」と同じでしょうか？"}
    third: {en: "Yes or no: is it the same as {id}, “{title}”?", ja: "{id}「{title}」と同じ件かどうか、はい・いいえでお答えください。"}
  cancel:
    first: {en: Cancel this? Nothing will be sent., ja: 取り消してよろしいですか？何も送信されません。}
    second: {en: Do you want to drop this request?, ja: この依頼をやめますか？}
    third: {en: "Yes or no: shall I cancel it?", ja: 取り消すかどうか、はい・いいえでお答えください。}
  withdraw:
    first: {en: Withdraw the request that you sent?, ja: 送信済みの依頼を取り下げますか？}
    second: {en: Shall I take your request out of the queue?, ja: 依頼を取り下げてよろしいですか？}
    third: {en: "Yes or no: shall I withdraw it?", ja: 取り下げるかどうか、はい・いいえでお答えください。}
  restart:
    first: {en: Clear everything and start again?, ja: 入力内容を消して、最初からやり直しますか？}
    second: {en: Do you want an empty form?, ja: すべて消去してよろしいですか？}
    third: {en: "Yes or no: shall we start again?", ja: やり直すかどうか、はい・いいえでお答えください。}
  person:
    first: {en: "Would you like a person to take over? I'll pass on what we have.", ja: ここまでの内容で、担当者に引き継ぎましょうか？}
    second: {en: Shall I hand this to an operator as it is?, ja: このまま担当者にお渡ししますか？}
    third: {en: An operator can finish this with you. Do you want that?, ja: 続きは担当者が伺うこともできます。引き継ぎますか？}
  review:
    first:
      en: "Here is what I'll send:\n{summary}\n\nIs this right? You can still change or add anything."
      ja: "次の内容で送信します。\n{summary}\n\nよろしいですか？訂正や追加もできます。"
    second:
      en: "This is how it stands now:\n{summary}\n\nShall I send it?"
      ja: "現在の内容です。\n{summary}\n\nこの内容で送信しますか？"
    third:
      en: "Please check it once more:\n{summary}\n\nReady to send?"
      ja: "もう一度ご確認ください。\n{summary}\n\n送信してよろしいですか？"

hint:
  options: {en: "Choose from: {options}.", ja: "次から選べます。 {options}"}
  text: {en: A few words are enough., ja: 短くて構いません。}
  story: {en: A sentence is enough., ja: 一文で構いません。}
  verbatim: {en: You can paste it as it is., ja: そのまま貼り付けてください。}
  name: {en: Just the name is enough., ja: お名前だけで構いません。}
  contact: {en: An e-mail address or a phone number will do., ja: メールアドレスか電話番号をお願いします。}
  email: {en: "For example: name@example.com.", ja: "例: name@example.com"}
  phone: {en: Please include the area code., ja: 市外局番からお願いします。}
  address: {en: Please include the street and number., ja: 番地までお願いします。}
  site: {en: A site's name or a town will do., ja: 拠点名や地名で構いません。}
  item: {en: The name you know it by will do., ja: 普段の呼び名で構いません。}
  thing: {en: The name you know it by will do., ja: 普段の呼び名で構いません。}
  spot: {en: A few words are enough., ja: 短くて構いません。}
  moment: {en: "For example: Friday at 14:00.", ja: "例: 金曜日の14時"}
  past_moment: {en: "For example: an hour ago, or Monday at 14:00.", ja: "例: 1時間前、月曜日の14時"}
  date: {en: "For example: 12 May.", ja: "例: 5月12日"}
  future_date: {en: "For example: 12 May, or next Tuesday.", ja: "例: 5月12日、来週の火曜日"}
  time: {en: "For example: 14:30.", ja: "例: 14:30"}
  count: {en: A whole number is enough., ja: 整数でお願いします。}
  number: {en: A number is enough., ja: 数値でお願いします。}
  choice: {en: Please use one of the choices., ja: 選択肢から選んでください。}
  yes_no: {en: Yes or no is enough., ja: はい・いいえでお答えください。}

invalid:
  future: {en: "“{quote}” is in the future.", ja: "「{quote}」は未来の日時です。"}
  past: {en: "“{quote}” isn't in the future.", ja: "「{quote}」は明日以降の日付ではありません。"}
  no_such_day: {en: "“{quote}” isn't a day in the calendar.", ja: "「{quote}」はカレンダーにない日付です。"}
  email: {en: "“{quote}” isn't a complete e-mail address.", ja: "「{quote}」はメールアドレスの形式になっていません。"}
  phone: {en: "“{quote}” isn't a complete phone number.", ja: "「{quote}」は電話番号として桁が合いません。"}
  unreadable: {en: "I can't read “{quote}” as a value for this field.", ja: "「{quote}」は、この項目の値として読み取れません。"}
  doubtful: {en: "That could mean more than one thing. Please be more exact.", ja: 複数の意味に取れます。より正確に入力してください。}
  best_guess: {en: Your best guess is fine; it can be changed later., ja: 分かる範囲で構いません。あとから変更できます。}
  needed: {en: "I understand, but I can't leave this one out. {why}", ja: "恐れ入りますが、この項目は省略できません。{why}"}

# By the type of Pydantic's error.
constraint:
  greater_than: {en: "“{value}” is too low: it must be more than {gt}.", ja: "「{value}」は受け付けられません。{gt}より大きい値にしてください。"}
  greater_than_equal: {en: "“{value}” is too low: it must be at least {ge}.", ja: "「{value}」は受け付けられません。{ge}以上にしてください。"}
  less_than: {en: "“{value}” is too high: it must be less than {lt}.", ja: "「{value}」は受け付けられません。{lt}未満にしてください。"}
  less_than_equal: {en: "“{value}” is too high: it must be at most {le}.", ja: "「{value}」は受け付けられません。{le}以下にしてください。"}
  multiple_of: {en: "“{value}” isn't a multiple of {multiple_of}.", ja: "「{value}」は{multiple_of}の倍数ではありません。"}
  int_from_float: {en: "“{value}” isn't a whole number.", ja: "「{value}」は整数ではありません。"}
  string_too_short: {en: "“{value}” is too short: it needs at least {min_length} characters.", ja: "「{value}」は短すぎます。{min_length}文字以上にしてください。"}
  string_too_long: {en: "That is too long: at most {max_length} characters fit.", ja: "長すぎます。{max_length}文字以内にしてください。"}
  string_pattern_mismatch: {en: "“{value}” doesn't have the expected format ({pattern}).", ja: "「{value}」は指定の形式（{pattern}）と合いません。"}
  too_short: {en: "At least {min_length} are needed.", ja: "{min_length}件以上必要です。"}
  too_long: {en: "At most {max_length} can be given.", ja: "指定できるのは{max_length}件までです。"}
  other: {en: "I can't use “{value}”: {reason}.", ja: "「{value}」は受け付けられません（{reason}）。"}
  together: {en: "These answers don't go together: {reason}.", ja: "入力内容に矛盾があります（{reason}）。"}

receipt:
  confirmed:
    en: "Thank you. Your request number is {request}. An operator will review it, and the outcome will appear here."
    ja: "ありがとうございます。受付番号は {request} です。担当者が確認し、結果をこの画面でお知らせします。"
  person:
    en: "I've passed what we have to an operator, who will take it from here. Your request number is {request}."
    ja: "ここまでの内容を担当者に引き継ぎました。受付番号は {request} です。"
  waiting:
    en: "Request {request} has been sent, and is waiting for an operator."
    ja: "受付番号 {request} は送信済みで、担当者の確認待ちです。"
  heard: {en: "I've added that to request {request}.", ja: "受付番号 {request} に追記しました。"}
  unheard:
    en: "Request {request} is closed, so nobody will read that. Please start a new conversation."
    ja: "受付番号 {request} は終了しているため、追記できません。新しい会話を始めてください。"
  withdrawn: {en: "Request {request} is withdrawn.", ja: "受付番号 {request} を取り下げました。"}
  too_late:
    en: "Request {request} has already been decided, so it can't be withdrawn."
    ja: "受付番号 {request} は処理済みのため、取り下げられません。"
  passed_on: {en: I'll pass your question on with the request., ja: ご質問は依頼と一緒に担当者へお伝えします。}

draft:
  unanswered: {en: "Asked, and not answered: {question}", ja: "未回答の質問: {question}"}
  passed: {en: "“{label}” ({day}) has passed.", ja: "{label}（{day}）を過ぎています。"}
