# Function words that tell how a value relates to the form. Each line is a pattern, and any line of a cue will do.
# Letter case is ignored. What a phrase means is learned from examples instead: see ../examples.

# Corrections
amending: |
  \b(actually|meant|i mean|correction|change|update|correct (the|my|it|that)|wrong|mistake|mistaken|typo|oops)\b
  \b(should (be|say|read|have)|make (it|that)|turns out|spel(t|led)|swap|instead|i (said|wrote|typed))\b
  [言書][いき]ましたが|取り消|撤回|訂正|修正|変更|変えて|直して|正しくは|間違|まちが|勘違|誤り|やっぱ|ではなく|じゃなく|どころか
quoting: |
  \b(said|wrote|typed|thought|wrong about)\b
  と[言書思伝]
# What is left beside a value once a count or a rejected value is cut out.
joint: |
  ^\W*(ではなくて?|じゃなくて?|でなくて?|の|(but|to|for|with)\b)\W*

# Lists
adding: |
  \b(too|also|as well|add|include|alongside|plus|both|another|same (thing|problem|issue))\b
  ^\W*(oh\W+)?and\b|\bon (there|it|the \w+)\W*(with|$)|\b(tack|stick|pop|chuck) .{1,40} on\b
  追加|加えて|一緒に|併せて|でも同[じ様]|含めて|あと|それから|(?<![でてとどしつ])も(?![うしの])
removing: |
  \b(remove|drop|delete|scrap|lose|bin|scratch|nothing to do with|exclude|disregard)\b
  \b((take|leave|cross|strike) .{1,40} (off|out)|(take|leave) (off|out))\b
  外[しす]|はずして|削除|除外|除い|消して|抜いて|いらな|要らな|対象外
removing_it: |
  \b(remove|drop|delete|take|leave|scratch) (it|that|them|this)\b
  そ(っち|ちら|れ)[はを]
only: |
  \b(only|just)\b
  だけ|のみ
fine: |
  \b(fine|ok|okay|healthy|good|unaffected|not affected|no (problem|issue|trouble)s?|normal(ly)?)\b
  問題(な|あり|は)|正常|大丈夫|平気|普通に|出ていな|起きていな|使え(て?(ます|る)|ています)

# What takes back "it works": a condition, a wish, hearsay, another time or device, or a "but"
not_so_now: |
  \b(if|whether|once|until|hop(e|ed|ing|efully)|wish|thought|maybe|perhaps|might|should|says?|said)\b
  \b(was (working|fine|ok)|used to|yesterday|earlier|before|ago|last \w+|worked .{0,20}(morning|day|at \d+))\b
  \b(previously|briefly|at first|for (a (bit|while|minute|moment|second)|him|her|them))\b
  かどうか|たら$|といい|と思った|かも|はず|そうで|らしい|前回|以前|昨日|先週|(?<!さ)まで|一度|一旦|いったん|一瞬|(?<!れ)では|それ以外
partly: |
  \b(only|part(ly|ially)?|half|most(ly)?|some(times|what)?|almost|nearly|kind of|sort of|better|temporar\w+)\b
  \b(one of|other|another|for me|(in|at|on|from) (the|my) (?!end|first|second)\w+)\b
  だけ(?!で)|のみ|一部|一時|半分|少し|多少|たまに|時々|ときどき|ほぼ|隣|他の|ほかの|別の
taking_back: |
  \b(nope|wait|scratch|still|(?<!thanks )(?<!you )again)\b|\bno\W*$|違|ちが|待って
but: |
  ^\W*(but|though|although|however|except|then)\b|^(でも|ただ|しかし|けど|また|まだ)
but_after: |
  (が|けど|けれど|ものの|のに)$

# What is said to work, unless that is a pronoun or the trouble itself
subject: |
  ^(?:(?:and|but|so|now|ok|yes) )*+(?!(?:it|that|this|everything|all|i|we|they|(?:the |my |your )?(?:problem|issue|error|trouble|fault|step|restart|reboot|fix|tip))s?\b)[\w -]+?(?= (?:works|is|are)\b)
  ^(?!(?:今|いま|現在|こちら|これ|それ|問題|症状|事象|不具合|エラー|件)は)[^はでら]+(?=は)
recurring: |
  \b(again|back|still|returned|recurr\w+|ticket)\b|また|再発|再び|やっぱ|やはり|まだ|チケット

# Around a thing's name: before it, between two, or after it
keeping: |
  \b(?<!not )(just|only|keep|keeping|and leave) (the |my |our )?$
by_way_of: |
  \b(over|via|through|using|behind|(when|while|whilst) .{0,8}(on|in|to)) (the |my |our |a )?$
joining: |
  ^\s*(,? ?(and|or|nor|plus|as well as)( the| my| our)?|&|/|\+|と|や|も|・|および|及び|それに)[、\s]*$
listing: |
  ^\s*[,、]\s*(the )?$
keeping_after: |
  ^ ?(だけ(?!で[なは])|のみ|[はを]残|はそのまま)
by_way_of_after: |
  ^ ?(経由|越し|接続中|接続時)

# A thing that is described and not named
describing: |
  \b(the|that) (thing|thingy|place|system|site|website|app|one|program|page|tool) (where|that|which|we|i|you|for)\b
  [るうくすむつ](やつ|ところ|とこ|あれ|アレ)
unnamed_software: |
  (?-i:^(?!.*[A-Z]))(.*\b(page|list|portal|site|system|app)\b|.*(画面|ページ|一覧)$)

# Questions, and what only looks like one
question_mark: |
  \?
  (か|かな|かしら|っけ|でしょう)[ね。.]*$
asks_state: |
  ^\W*(is|are|any|has|have)\b(?! (it|anyone|anybody|someone|there (a|any|some) reason)\b).*\?
  \b(check|see) (whether|if)\b
  状態を|(ない|いる|てる)か(どうか)?$|(て|てい)(ます|る|ません)(か\W*|\?)$
inquiring: |
  \b(what(?! about)|how(?! about)|when|where|why|who|which|whether|if|tell|know|check|explain|status)\b
  状態|調べ|何|いくら|いつ(?!も)|どこ|どう(?!で[すし])|どの|どれ|なぜ|誰|教え|かどうか
how_to: |
  \bhow (do|can|should|to)\b|\b(do|should|must) (i|we)\b
  方法|やり方|どうやっ|どうすれ
remedy: |
  \bwhat (should|do|can|shall) (i|we) (do|try)\b(?! here)|\b(fix|solve|resolve) (it|this|that)\b
  ^(これ|それ)?[はを]?どう(すれば|したら|やったら)|直[しすせ]
meaning: |
  \bwhat(?:'s| does| is) .{1,80} mean\b|どういう意味
asks_to_explain: |
  ^what does (?!(?:it|that|this) mean).{1,80} mean\W*$
  (方法|手順|やり方|直し方)は\?$
requesting: |
  \b(can|could|would|will) (you|u|someone|somebody|i|we)\b|\bplease\b
  もらえ|いただけ|頂け|くれ[まる]|お願い|ほしい
wanting: |
  \b(i|we)( would|'d)? (need|want|like) (?!to (know|ask|check)|help|info|instruct|the steps)

# Values
is: |
  ^\s*(:|=|[】\]]:?|\b(is|are|was|should (be|say|read)|will be|to|as)\b:?|は|を)[、\s]*
# How a name is pronounced, in brackets after it.
reading_after: |
  ^ ?\([ぁ-ゖァ-ヺー ]{2,20}\)
since: |
  \b(since|from|start|beg[au]n|ago|noticed|all (day|morning))
  から|より|以降|以来|前|発生
denying: |
  \b(no|not|never|false|none|without|off)\b|n't\b
  ない|ません|なし|不要|いいえ|結構です
yes_or_no: |
  \b(yes|no|true|false)\W*$|^\W*(yes|no|true|false)\b
  はい|いいえ|あり|なし|不要|必要です

# A change of language
english: |
  ^\W*(in |use |speak |switch to |can (you|we) (speak|use) )?english\W*(please\W*)?$
  ^英語(で|に)
japanese: |
  ^\W*(in |use |speak |switch to |can (you|we) (speak|use) )?japanese\W*(please\W*)?$
  ^日本語(で|に)
