phrasebooks:
  - tool:
      name: publish_social_post
      description: Publish a post on a social network immediately.
      parameters:
        type: object
        required: [network, text]
        properties:
          network: {type: string, enum: [x, facebook, instagram, linkedin, threads], description: Where to post.}
          text: {type: string, description: Text of the post.}
          hashtags: {type: array, items: {type: string}, description: Hashtags to append.}
          link: {type: string, description: URL to attach.}
          allow_comments: {type: boolean, default: true, description: Let people reply.}
    values:
      network: [{value: x, say: [X, Twitter]}, {value: facebook, say: [Facebook, FB]}, {value: instagram, say: [Instagram, Insta, IG]}, {value: linkedin, say: [LinkedIn, linkedin]}, {value: threads, say: [Threads]}]
      text: ["We're hiring!", "Our spring menu is here", "Thank you for ten wonderful years", "Fresh batch just out of the oven", "New episode out now", "Just ran my first half marathon", "Come and say hi at stand 14", "Back in stock, finally", "Proud of this team", "Which colour should we make next?", "The shop is closed for repairs, sorry all", "Excited to start my new job", "Sunsets like this never get old", "Free shipping on every order"]
      hashtags: hashtag
      link: url
    requests:
      - "(post|share|publish) \"{text}\" (on|to) {network}{...}"
      - "tweet{network=x} \"{text}\"{...}"
      - "{network} post: {text}"
      - "(Can|Could) you put something up on {network}{...}?"
      - "\"{text}\" - get that on {network} (now|right away)"
      - "Tell my {network} followers: {text}"
      - "update my {network} status to '{text}'"
      - "I've got news! Announce \"{text}\"{...}"
      - "On {network}, share {link} with the caption \"{text}\""
      - "We've been quiet on {network} lately. Let's say '{text}'{...}"
      - "send out a post right now{...}"
      - "I want \"{text}\" live on our {network} page[, tagged {hashtags}]"
      - "With comments off{allow_comments=false}, post this to {network}: {text}"
      - "fire off a tweet{network=x} that says {text}"
      - "make a {network} update{...}"
      - "{~first_name} approved the copy, so '{text}' can go out on {network} immediately"
      - "(post|put|write|share) (on|to) [my ]{network} {text}"
      - "(tweet|tweet out|send a tweet saying){network=x} {text}"
      - "{network}[,] (post|status|update) \"{text}\"[ {hashtags}][ {link}]"
      - "(new|create a|write a|compose a) {network} (post|status|update){...}"
      - "(let|have) (my|our) {network} (friends|followers|audience) (know|see) \"{text}\"{...}"
      - "\"{text}\" (on|to|for) [my ]{network}[ please| now]"
      - "(I want|I'd like|I need) to (post|say|share) (something|an update|a message) on {network}{...}"
      - "(open|go to|go on) {network} and (post|write|say) {text}"
      - "(set|change|make) my {network} status \"{text}\""
      - "(can|could|will) you tweet{network=x} [for me ]\"{text}\"{...}"
      - "(upload|add|push|drop) \"{text}\" (to|on|onto) (my|our) {network} (feed|page|account|profile){...}"
      - "(share|post) (this link|the link|the article) {link} (on|to) {network}, (caption|text|saying) \"{text}\"[, {hashtags}]"
      - "please (make|do) [a ]post in {network}{...}"
      - "(using|with) [the tags ]{hashtags}, (post|publish) '{text}'{...}"
      - "(say|announce|shout) '{text}' on (my|our) {network}[, no comments allowed{allow_comments=false}]"
      - "(message|text|caption): {text}. (network|platform|post to): {network}"
      - "(tell|inform) (everyone|everybody|the world) on {network} \"{text}\"{...}"
      - "(I'd like|I want|I need) a tweet{network=x} (sent|posted|put out){...}"
      - "(stick|pop|throw) (this|the following) (on|up on) {network}[ with {link}]: {text}"
      - "(from|on) (my|the company|our) {network} account (send|publish|post) \"{text}\"{...}"
      - "(write|post) \"{text}\" on my Facebook{network=facebook} (wall|timeline)[ and leave comments open{allow_comments=true}]"
      - "(is it possible to|help me) (post|publish|share) '{text}' [right now ]{network=linkedin}on LinkedIn{...}"
      - "(status update|social post|quick post)[ now]{...}"
      - "Please publish the following (statement|text) on our {network} (account|page) (immediately|without delay)[, appending {hashtags}][ and attaching {link}]: \"{text}\""
      - "(Create|Submit) a public post on the {network} platform whose (content|body) is \"{text}\"[, and disable replies to it{allow_comments=false}]."
    clauses:
      network: ["on {network}", "(to|via) {network}", "on (my|our) {network} (account|page)"]
      text: ["saying \"{text}\"", "with the text '{text}'", "that (says|reads) \"{text}\"", "with the words \"{text}\""]
      hashtags: ["tagged {hashtags}", "and add {hashtags}"]
      link: ["linking to {link}", "with the link {link}", "and (attach|include) {link}", "pointing to {link}"]
      allow_comments: ["with comments (off|disabled){allow_comments=false}", "and let people reply{allow_comments=true}"]
    vague: ["post something on {network}", "share \"{text}\" on social media"]
    ask:
      network: ["Which network should I post on?"]
      text: ["What should the post say?"]
    near_misses: ["delete my last post on {~social_network}", "change my {~social_network} profile picture", "start a live stream on {~social_network}", "(what's|show me what's) trending on {~social_network}", "(deactivate|close) my {~social_network} account"]
    result: {post_id: "{~opaque_id}", url: "{~url}"}
    answers: ["Your post is live on {network}.", "Published. You can see it at {url}."]
    errors: ["The account's access token has expired."]

  - tool:
      name: schedule_social_post
      description: Queue a post to go out later on one or more networks.
      parameters:
        type: object
        required: [networks, text, publish_at]
        properties:
          networks: {type: array, items: {type: string, enum: [x, facebook, instagram, linkedin, threads]}, description: Where to post.}
          text: {type: string, description: Text of the post.}
          publish_at: {type: string, description: When to publish in the user's words.}
          image: {type: string, description: Image file to attach.}
    values:
      networks: [{value: x, say: [X, Twitter]}, {value: facebook, say: [Facebook, FB]}, {value: instagram, say: [Instagram, Insta]}, {value: linkedin, say: [LinkedIn]}, {value: threads, say: [Threads]}]
      text: ["Doors are open!", "Last chance to enter the giveaway", "Meet our newest team member", "Happy holidays from all of us", "The wait is over", "Tickets are on sale", "Here's a look behind the scenes", "Join our free webinar", "Something big is coming", "Half price on all candles"]
      publish_at: [tomorrow at 9am, next Monday, this Friday at noon, tonight at 8, tomorrow morning, June 3rd at 10am, Saturday evening, next Tuesday at 2 pm, Sunday at 6, first thing Thursday]
      image: [banner.png, launch.jpg, team-photo.jpeg, promo_square.png, storefront.jpg, IMG_4821.jpg, poster-v2.png, teaser.gif]
    requests:
      - "(schedule|queue) \"{text}\"{...}"
      - "post '{text}' to {networks} {publish_at}"
      - "{publish_at}, I want \"{text}\" to go out on {networks}"
      - "(Can|Could) you line up a post for {publish_at}{...}?"
      - "I'll be offline, so have {networks} say \"{text}\" {publish_at}"
      - "scheduled post / {networks} / {publish_at} / {text}"
      - "add \"{text}\" to the content calendar{...}"
      - "\"{text}\" is under embargo until {publish_at}. Release it then on {networks}"
      - "set up a timed post on {networks}{...}"
      - "Not now, but {publish_at}: share {image} on {networks} with the caption '{text}'"
      - "For {publish_at}, queue this on {networks}: {text}"
      - "I'd like '{text}' auto-published {publish_at}{...}"
      - "hold \"{text}\" and send it to {networks} {publish_at}[ with {image}]"
      - "(schedule|plan|program|prepare) a {networks} (post|update){...}"
      - "{networks} {publish_at} \"{text}\"[ {image}]"
      - "{publish_at} (post|publish|share|put up) \"{text}\"{...}"
      - "(I want|I need|I'd like) (a post|an update|a status) (queued|scheduled|lined up){...}"
      - "\"{text}\" (should|must|has to) (appear|go live|be posted) on {networks} {publish_at}[ along with {image}]"
      - "(wait|hold off) until {publish_at}, then (post|share) '{text}'{...}"
      - "(photo|picture|image) {image}, (caption|text) \"{text}\", (schedule|queue) it{...}"
      - "(can|could) (my|our) {networks} post '{text}' automatically {publish_at}"
      - "please make post for later in {networks}{...}"
      - "(put|add|slot) (this|the following) in the {networks} queue for {publish_at}: {text}"
      - "(pre-schedule|buffer|time) \"{text}\" for {publish_at}{...}"
      - "Please arrange for the (message|announcement) \"{text}\" to be published on {networks} {publish_at}[, accompanied by the image file {image}]."
    clauses:
      networks: ["on {networks}"]
      text: ["saying \"{text}\"", "that reads '{text}'", "with the (caption|wording) \"{text}\"", "announcing '{text}'"]
      publish_at: ["for {publish_at}", "to go out {publish_at}", "(going live|publishing) {publish_at}", "timed for {publish_at}"]
      image: ["with {image} attached", "using the picture {image}", "and attach {image}", "with the (photo|image) {image}"]
    vague: ["schedule \"{text}\" on {networks} for later", "queue a post for {publish_at}"]
    ask:
      networks: ["Which networks should it go to?"]
      text: ["What should the post say?"]
      publish_at: ["When should it go out?"]
    near_misses: ["cancel the post I queued for {~weekday}", "what's in my posting queue?", "connect our new {~social_network} account", "(move|push back) my scheduled post to {~weekday}", "(clear|empty) our content calendar for {~month}"]
    result: {queue_id: "{~opaque_id}", status: scheduled}
    answers: ["The post is {status} for {publish_at}.", "It will go out on {networks} {publish_at}."]
    errors: ["The posting queue is full on your plan."]

  - tool:
      name: social.getPostInsights
      description: Get engagement figures for a single post.
      parameters:
        type: object
        required: [postId]
        properties:
          postId: {type: string, description: ID of the post.}
          metrics: {type: array, items: {type: string, enum: [likes, shares, impressions, clicks, saves]}, description: Figures to return.}
          organicOnly: {type: boolean, description: Leave out paid traffic.}
    values:
      postId: opaque_id
      metrics: [{value: likes, say: [likes, reactions]}, {value: shares, say: [shares, reposts]}, {value: impressions, say: [impressions, views]}, {value: clicks, say: [clicks, link clicks]}, {value: saves, say: [saves, bookmarks]}]
    requests:
      - "how did post {postId} (do|perform)?"
      - "(stats|insights|analytics) for post {postId}{...}"
      - "How many {metrics} did post {postId} get?"
      - "(show|get) me the engagement on {postId}{...}"
      - "Post {postId} seems to be taking off. What are the numbers?"
      - "{postId} {metrics}"
      - "did anyone interact with post {postId}?"
      - "I'm putting a case study together and need {metrics} for post {postId}"
      - "(can|could) you check the performance of post {postId}{...}?"
      - "Ignoring paid traffic{organicOnly=true}, how well did post {postId} land?"
      - "was post {postId} a flop"
      - "pull the figures on social post {postId}{...}"
      - "For post {postId}, count the {metrics}{...}"
      - "(post|post id) {postId} (stats|numbers|engagement|insights)[ please]"
      - "{metrics} (on|for|of) [post ]{postId}{...}"
      - "(what's|what is|tell me) the (performance|engagement|response) (of|on) post {postId}{...}"
      - "{postId}'s {metrics}[, organic only{organicOnly=true}]"
      - "(is|was) (the|my|our) {postId} post (popular|doing well|a success)"
      - "(I need|I'd like|send me) the (analytics|metrics|results) of (a|one|my) post{...}"
      - "how (many|much) {metrics} (has|have) [the ]post {postId}"
      - "(paid and organic together|ads included){organicOnly=false}, (what are|give me) the {metrics} for {postId}"
      - "(look up|open|fetch|view) (post analytics|post insights|engagement data){...}"
      - "(did|has) post {postId} (get|pick up) any {metrics}"
      - "(unpaid|non-sponsored|organic){organicOnly=true} (results|figures|engagement) for the post (with id|numbered) {postId}"
      - "Please (retrieve|report) the (number of|total) {metrics} recorded for the post whose identifier is {postId}[, excluding paid traffic{organicOnly=true}]."
    clauses:
      postId: ["for post {postId}", "on post {postId}", "for the one with ID {postId}"]
      metrics: ["showing {metrics}", "and include {metrics}"]
      organicOnly: ["counting organic only{organicOnly=true}", "with paid traffic included{organicOnly=false}"]
    vague: ["how did one of my posts do?", "get the {metrics} for a post"]
    ask:
      postId: ["What is the ID of the post?"]
    near_misses: ["pin post {~opaque_id} to my profile", "hide the like count on my posts", "fix the typo in post {~opaque_id}", "(archive|unpublish) post {~opaque_id}", "(turn off|lock) the comments on post {~opaque_id}"]
    result: {impressions: "{~large_count}", likes: "{~count}", shares: "{~small_count}", clicks: 31, saves: 4}
    answers: ["Post {postId} has {impressions} impressions, {likes} likes, {shares} shares, {clicks} clicks and {saves} saves.", "Impressions: {impressions}. Likes: {likes}. Shares: {shares}. Clicks: {clicks}. Saves: {saves}."]
    errors: ["Insights are not available for this post yet."]
    after:
      - tool: search_social_mentions
        feeds: {postId: top_post_id}
        requests: ["find the top post mentioning {first.keyword} and get its full stats", "how many {metrics} does the biggest post about {first.keyword} have?"]

  - tool:
      name: social.getProfileStats
      description: Get follower numbers and growth for an account.
      parameters:
        type: object
        required: [handle, network]
        properties:
          handle: {type: string, description: Account handle.}
          network: {type: string, enum: [x, instagram, tiktok, youtube, linkedin], description: Network the account is on.}
          days: {type: integer, minimum: 1, maximum: 365, default: 30, description: Length of the growth window.}
          demographics: {type: boolean, description: Add audience age and location.}
    values:
      handle: username
      network: [{value: x, say: [X, Twitter]}, {value: instagram, say: [Instagram, IG]}, {value: tiktok, say: [TikTok, tiktok]}, {value: youtube, say: [YouTube, YT]}, {value: linkedin, say: [LinkedIn]}]
      days: [7, 10, 14, 28, 30, 45, 60, 90, 180]
    requests:
      - "How many followers does {handle} have on {network}?"
      - "(profile|account) (stats|analytics) for {handle}{...}"
      - "{handle} {network} followers"
      - "Is {handle} growing on {network}{...}?"
      - "We might sponsor {handle}. How big is their {network} audience?"
      - "(show|chart) follower growth{...}"
      - "What age groups and countries{demographics=true} follow {handle} on {network}?"
      - "Over the last {days} days, did {handle} gain or lose followers on {network}?"
      - "(can|could) you size up the {network} account {handle}{...}?"
      - "YouTube{network=youtube} subscriber count for {handle}"
      - "{network} numbers for the profile {handle}{...}"
      - "I'm curious how popular {handle} is on {network}"
      - "check {handle}'s following{...}"
      - "{network} {handle} (stats|follower count|growth)[ {days} days]"
      - "(followers|follower count|audience size) (of|for) {handle}{...}"
      - "how many people (follow|are following|subscribe to) {handle}{...}"
      - "{handle}'s {network} (numbers|followers|growth)[ with demographics{demographics=true}]"
      - "(has|did) the account {handle} (gained|picked up) followers{...}"
      - "(look up|pull|get|check) (the|a) {network} (profile's|account's) (stats|growth){...}"
      - "on {network} how (much|many) (follower|fans) have {handle}"
      - "(I need|I'd like) {days} days of (follower|audience) (history|data|growth){...}"
      - "(where|how old) are{demographics=true} the {network} followers of {handle}"
      - "(just|only) the follower (count|total), no audience breakdown{demographics=false}: {handle}, {network}"
      - "(is|was) the {handle} account on {network} (big|shrinking|gaining fans)[ over the past {days} days]"
      - "Please (provide|compile) follower statistics for the {network} account (named|with the handle) {handle}[ covering the previous {days} days][, including audience age and location{demographics=true}]."
    clauses:
      handle: ["for {handle}", "(of|on) the account {handle}", "for user {handle}"]
      network: ["on {network}", "over on {network}", "for their {network} (profile|account)"]
      days: ["over the (last|past) {days} days", "over the past week{days=7}", "(across|during) the previous {days} days", "with a {days} day window"]
      demographics: ["with audience demographics{demographics=true}", "without the demographics{demographics=false}"]
    vague: ["how many followers does {handle} have?", "check an account's growth on {network}"]
    ask:
      handle: ["Which account?"]
      network: ["On which network?"]
    near_misses: ["follow {~username} on {~social_network}", "block {~username}", "apply for a verified badge on {~social_network}", "(remove|kick out) the fake followers on my {~social_network}", "(change|switch) my handle to {~username}"]
    result: {followers: "{~large_count}", gained: "{~small_count}"}
    answers: ["{handle} has {followers} followers on {network}.", "The account is at {followers} followers, up by {gained}."]
    errors: ["That account is private."]

  - tool:
      name: search_social_mentions
      description: Find public posts that mention a brand or phrase.
      parameters:
        type: object
        required: [keyword]
        properties:
          keyword: {type: string, description: Brand or phrase to look for.}
          sentiment: {type: string, enum: [positive, neutral, negative], description: Only posts with this tone.}
          since: {type: string, format: date, description: Earliest day to include.}
          language: {type: string, description: Two-letter language code.}
          min_likes: {type: integer, minimum: 0, description: Fewest likes a post must have.}
    values:
      keyword: brand
      sentiment: [{value: positive, say: [positive, favourable, happy]}, {value: neutral, say: [neutral]}, {value: negative, say: [negative, angry, critical]}]
      since: iso_date
      language: language_code
      min_likes: {range: [10, 1000], step: 10}
    requests:
      - "What are people saying about {keyword} (online|on social media)?"
      - "(find|show|search for) (mentions of|posts about) {keyword}{...}"
      - "{keyword} mentions{...}"
      - "Is anyone complaining{sentiment=negative} about {keyword} on social?"
      - "any {sentiment} posts about {keyword}[ since {since}]?"
      - "We launched yesterday and I want to see the buzz around {keyword}"
      - "(can|could) you scan social media for \"{keyword}\"{...}?"
      - "I need posts praising{sentiment=positive} {keyword} for a testimonial page"
      - "Since {since}, who has been posting about {keyword}?"
      - "social listening on {keyword}{...}"
      - "has {keyword} come up in any posts with {min_likes} likes or more"
      - "{keyword} is our main competitor. Dig up the chatter about them{...}"
      - "In {language}, what's being posted about {keyword}?"
      - "(who's|who is|is anybody) (talking|posting) about {keyword}{...}"
      - "{sentiment} {keyword} (posts|mentions|comments)[ {language}][ since {since}]"
      - "(look for|pull|collect|gather|list) [public |social ]posts (mentioning|naming|containing) {keyword}{...}"
      - "{keyword}'s (mentions|buzz|chatter) on social[ media]{...}"
      - "(I need|I'd like|I want) to (see|read) what (people|customers|users) (post|write) about {keyword}{...}"
      - "{min_likes}+ likes, (keyword|term) {keyword}[, {sentiment} only][, in {language}]"
      - "(do|does) (people|anyone) mention {keyword} (in|on) social (media|networks){...}"
      - "(search|check|trawl) (social media|the socials|public posts) for (the word|the brand|the term) {keyword}{...}"
      - "{language} posts (about|on|regarding) {keyword}[ with at least {min_likes} likes]"
      - "from {since} (on|onward), any {sentiment} (talk|posts|remarks) about {keyword}"
      - "(complaints|rants|gripes){sentiment=negative} (about|against) {keyword} (on social|posted online){...}"
      - "Please (identify|retrieve) all public posts referring to \"{keyword}\"[ that are written in {language}][ with a minimum of {min_likes} likes][, published since {since}]."
    clauses:
      keyword: ["mentioning {keyword}", "about {keyword}", "that (name|mention) {keyword}"]
      sentiment: ["with a {sentiment} tone", "(only|just) the {sentiment} ones", "that sound {sentiment}"]
      since: ["since {since}", "from {since} (on|onwards)", "going back to {since}"]
      language: ["written in {language}", "in {language}", "from people posting in {language}"]
      min_likes: ["with at least {min_likes} likes", "with {min_likes} likes or more", "liked at least {min_likes} times"]
    vague: ["search social media mentions for me", "find {sentiment} posts about a brand"]
    ask:
      keyword: ["Which brand or phrase should I look for?"]
    near_misses: ["report {~username} for impersonating us", "mute {~hashtag} in my feed", "read me my unread DMs", "(get|have) that post about {~brand} taken down", "(untag|remove) me from {~username}'s photos"]
    result: {total: "{~count}", top_post_id: "{~opaque_id}", top_author: "{~username}"}
    answers: ["Posts mentioning {keyword}: {total}. The most popular is by {top_author}.", "{top_author} wrote the top post about {keyword}, out of {total} found."]
    errors: ["The monthly search allowance is used up."]

  - tool:
      name: reply-to-social-post
      description: Reply to a post or comment from the brand account.
      parameters:
        type: object
        required: [post_id, message]
        properties:
          post_id: {type: string, description: Post or comment to answer.}
          message: {type: string, description: Text of the reply.}
          private: {type: boolean, default: false, description: Send as a direct message.}
    values:
      post_id: opaque_id
      message: ["Thanks so much!", "Sorry about that, we're looking into it", "Yes, we ship worldwide", "Glad you like it", "Could you send us your order number?", "It's back in stock next week", "We open at nine", "Great idea, passing it to the team", "You made our day", "The link is in our bio"]
    requests:
      - "(reply|respond) to [(post|comment) ]{post_id}{...}"
      - "answer comment {post_id} with \"{message}\"{...}"
      - "reply {post_id}: {message}"
      - "\"{message}\" - that's our response to post {post_id}"
      - "(Can|Could) you get back to whoever wrote post {post_id}{...}?"
      - "DM{private=true} the author of post {post_id}: {message}"
      - "Comment {post_id} has been sitting there since {~weekday}. Tell them '{message}'"
      - "Under post {post_id}, publicly{private=false} write \"{message}\""
      - "we should acknowledge post {post_id}, say {message}"
      - "send \"{message}\" as a reply{...}"
      - "I'd like to write back on post {post_id}{...}"
      - "{post_id} needs an answer from our account: {message}"
      - "jump into the thread on {post_id} with '{message}'"
      - "(reply|answer|respond|comment) \"{message}\" (to|on|under) [post ]{post_id}{...}"
      - "(post|comment) {post_id}[,] (reply|answer|response) \"{message}\""
      - "(write|leave|add|drop) a (reply|response|comment) (on|under) {post_id}{...}"
      - "(tell|let) (the person behind|the author of|the customer in) (post|comment) {post_id} (this|the following): {message}"
      - "(privately|in a direct message|by private message){private=true} (answer|reply to) {post_id}{...}"
      - "(I need|I want|I'd like) to (answer|respond to) (a comment|a customer's post|someone's post){...}"
      - "{post_id}'s (reply|answer) (should be|is) '{message}'[, visible to everyone{private=false}]"
      - "please (give|make) answer for comment {post_id}{...}"
      - "(can|could) (we|the brand account) (say|write|answer) \"{message}\" (to|on) {post_id}{...}"
      - "(message|text) \"{message}\", (target|in reply to) {post_id}[, as a DM{private=true}]"
      - "(follow up on|come back on|react in writing to) (comment|post) {post_id}{...}"
      - "On behalf of the (company|brand), please respond to the (comment|post) identified as {post_id} with the following text: \"{message}\""
    clauses:
      post_id: ["to post {post_id}", "(under|on) comment {post_id}", "in answer to {post_id}"]
      message: ["saying \"{message}\"", "with '{message}'", "that (says|reads) \"{message}\"", "and (write|say) '{message}'"]
      private: ["(privately|by DM){private=true}", "in public{private=false}"]
    vague: ["reply to post {post_id}", "answer a comment with \"{message}\""]
    ask:
      post_id: ["Which post or comment should I reply to?"]
      message: ["What should the reply say?"]
    near_misses: ["hide the spam comments on our page", "like post {~opaque_id}", "set up an auto-responder for our {~social_network} inbox", "(delete|take back) our reply to post {~opaque_id}", "(ban|restrict) {~username} from commenting"]
    result: {reply_id: "{~opaque_id}", sent: true}
    answers: ["Your reply to {post_id} is sent.", "Replied with \"{message}\"."]
    errors: ["The original post was deleted."]
    after:
      - tool: search_social_mentions
        feeds: {post_id: top_post_id}
        requests: ["find the top {first.sentiment} post about {first.keyword} and reply \"{message}\"", "say '{message}' to whichever post about {first.keyword} is most popular"]

  - tool:
      name: ads.create_campaign
      description: Create a paid advertising campaign.
      parameters:
        type: object
        required: [name, daily_budget]
        properties:
          name: {type: string, description: Campaign name.}
          daily_budget: {type: number, minimum: 1, description: Daily spend in dollars.}
          objective: {type: string, enum: [awareness, traffic, leads, sales], description: What to optimize for.}
          audience:
            type: object
            description: Who sees the ads.
            required: [country]
            properties:
              country: {type: string, description: Country to target.}
              min_age: {type: integer, minimum: 18, description: Youngest age to target.}
              interests: {type: array, items: {type: string}, description: Interests to target.}
          end_date: {type: string, format: date, description: Last day of the campaign.}
    values:
      name: campaign_name
      daily_budget: {range: [5, 500], step: 5}
      objective: [{value: awareness, say: [awareness, brand awareness]}, {value: traffic, say: [traffic, site visits]}, {value: leads, say: [leads, lead generation]}, {value: sales, say: [sales, purchases]}]
      audience.country: country
      audience.min_age: [18, 21, 25, 30, 35, 40, 50, 55]
      audience.interests: hobby
      end_date: iso_date
    requests:
      - "(create|launch|set up) an ad campaign{...}"
      - "new ad campaign \"{name}\", ${daily_budget}/day[, goal {objective}]"
      - "I have {daily_budget} dollars a day for ads. Start a campaign{...}"
      - "(Can|Could) you get ads running under the name {name}{...}?"
      - "We need more {objective}, so build a paid campaign{...}"
      - "{name} is approved at ${daily_budget} per day. Create the ad campaign"
      - "advertise to people in {audience.country} who like {audience.interests}{...}"
      - "Until {end_date}, spend ${daily_budget} daily on a new campaign named {name}"
      - "let's put some money behind a new campaign called {name}{...}"
      - "start a paid promotion for ages {audience.min_age} and up in {audience.country}, ${daily_budget} a day, call it {name}"
      - "I'd like to begin advertising{...}"
      - "${daily_budget} a day, optimized for {objective}, name it '{name}'. Make that campaign"
      - "add {name} as a new campaign in the ads account{...}"
      - "(make|open|begin|kick off) a [new ](paid|advertising|ad) campaign{...}"
      - "(campaign|ads) {name}[,] ${daily_budget} (daily|a day|per day)[, {objective}][, until {end_date}]"
      - "(run|buy|place) (ads|adverts|advertisements) for {objective}{...}"
      - "(I want|I need|we'd like) (a new|another) campaign (called|named|titled) {name}{...}"
      - "{daily_budget} (dollars|bucks|USD) (daily|each day) on a new {name} campaign{...}"
      - "(target|reach) {audience.country}[, {audience.min_age}+,] with a new ad campaign{...}"
      - "please (create|make) advertisement campaign, name is {name}, budget is {daily_budget} for (one|each) day"
      - "(can|could) we (start|launch) the {name} ads[ and stop them on {end_date}]{...}"
      - "new {objective} campaign (till|through) {end_date}{...}"
      - "(promote us|get us in front of people|advertise) in {audience.country}, interests {audience.interests}{...}"
      - "(set up|register|build) campaign \"{name}\" with ${daily_budget} (as|for) the daily (cap|spend){...}"
      - "Please create an advertising campaign entitled \"{name}\" with a daily budget of {daily_budget} dollars[, with {objective} as its objective][, shown in {audience.country}][, concluding on {end_date}]."
    clauses:
      name: ["(called|named) {name}", "under the name \"{name}\"", "and (call|title) it {name}"]
      daily_budget: ["at ${daily_budget} a day", "with a daily budget of {daily_budget} dollars", "(spending|capped at) ${daily_budget} (daily|per day)", "on {daily_budget} dollars a day"]
      objective: ["optimized for {objective}", "with {objective} as the goal", "to (drive|get) {objective}"]
      audience: ["targeting {audience.country}", "aimed at people {audience.min_age} and older in {audience.country}", "for fans of {audience.interests} in {audience.country}"]
      end_date: ["ending {end_date}", "running through {end_date}", "(until|up to) {end_date}", "with {end_date} as the last day"]
    vague: ["set up an ad campaign called {name}", "start some ads at ${daily_budget} a day"]
    ask:
      name: ["What should the campaign be called?"]
      daily_budget: ["What is the daily budget?"]
    near_misses: ["pause the {~campaign_name} ads", "appeal our rejected ad", "install the tracking pixel on {~domain_name}", "(design|draw) a banner for the {~campaign_name} ads", "(update|change) the card on our ad account"]
    result: {campaign_id: "{~numeric_id}", status: in review}
    answers: ["{name} is created and is {status}.", "Campaign {campaign_id} is set up at ${daily_budget} a day."]
    errors: ["The ad account has no valid payment method."]

  - tool:
      name: ads.campaign_report
      description: Report the spend and results of an ad campaign.
      parameters:
        type: object
        required: [campaign]
        properties:
          campaign: {type: string, description: Campaign name.}
          period: {type: string, description: Time range in the user's words.}
          breakdown: {type: string, enum: [age, device, placement, country], description: How to split the figures.}
    values:
      campaign: campaign_name
      period: time_period
      breakdown: [{value: age, say: [age, age group]}, {value: device, say: [device, device type]}, {value: placement, say: [placement, ad placement]}, {value: country, say: [country]}]
    requests:
      - "How are the {campaign} ads (doing|performing)?"
      - "ad (report|results) for {campaign}{...}"
      - "What have we spent on the {campaign} campaign{...}?"
      - "{campaign} (ROAS|CTR|cost per click){...}"
      - "Is the {campaign} ad campaign paying for itself?"
      - "(break down|split) {campaign} ad performance by {breakdown}"
      - "The client wants numbers on {campaign} for {period}. Pull the ad stats"
      - "(can|could) you show conversions from the {campaign} ads{...}?"
      - "Does {campaign} do better on mobile or desktop{breakdown=device}?"
      - "I'm worried we're wasting ad money on {campaign}, let me see the figures"
      - "For {period}, summarize the paid campaign {campaign}"
      - "(get|fetch) me advertising metrics{...}"
      - "which countries{breakdown=country} respond best to the {campaign} ads"
      - "{campaign} (ad stats|ad results|ad spend|campaign report)[ {period}][ by {breakdown}]"
      - "(what did|how much did) (campaign|the campaign called) {campaign} cost[ us]{...}"
      - "(show|give|send) me {campaign}'s (results|spend|clicks|ad performance){...}"
      - "how many (clicks|conversions|impressions) (did|has) the {campaign} campaign (bring|generate|deliver){...}"
      - "(I need|I'd like|we want) (a report|the figures|a readout) on (our|an|the) ad campaign{...}"
      - "(by|per) {breakdown}, how did the {campaign} (ads|adverts) (do|perform)[ for {period}]"
      - "(are|were) the {campaign} (ads|adverts) (working|any good|worth it)"
      - "{period} (results|spend|numbers) (of|for) campaign {campaign}{...}"
      - "(check|review|open|look at) (ad|campaign|paid media) (performance|results){...}"
      - "how much money (is|was) (spend|used) for {campaign} advertising{...}"
      - "(which|what) age (groups|brackets){breakdown=age} (click|convert) on the {campaign} ads"
      - "Please (prepare|generate) a (performance|spend and results) report for the advertising campaign named \"{campaign}\"[ covering {period}][, segmented by {breakdown}]."
    clauses:
      campaign: ["for the {campaign} campaign", "(on|for) campaign {campaign}", "of the {campaign} ads"]
      period: ["(for|covering) {period}", "over {period}", "limited to {period}"]
      breakdown: ["(split|broken down) by {breakdown}", "per {breakdown}", "(segmented|grouped) by {breakdown}"]
    vague: ["how is that ad campaign doing?", "I need an ad report by {breakdown}"]
    ask:
      campaign: ["Which campaign?"]
    near_misses: ["double the budget on {~campaign_name}", "download our advertising invoices", "what ads is {~brand} running right now?", "(stop|end|delete) the {~campaign_name} campaign", "(swap|replace) the picture in the {~campaign_name} ads"]
    result: {spend: "{~money_amount}", clicks: "{~large_count}", conversions: "{~count}"}
    answers: ["{campaign} spent ${spend} for {clicks} clicks. Conversions: {conversions}.", "The campaign brought {clicks} clicks at a cost of ${spend}."]
    errors: ["No campaign has that name."]

  - tool:
      name: sendNewsletterBlast
      description: Send a saved email template to a mailing list.
      parameters:
        type: object
        required: [list, template]
        properties:
          list: {type: string, description: Mailing list name.}
          template: {type: string, description: Saved template name.}
          subject: {type: string, description: Subject line to use instead of the template's.}
          trackOpens: {type: boolean, description: Record who opens it.}
    values:
      list: [VIP Customers, Weekly Readers, Trial Users, Donors, Wholesale, Early Access, alumni, Local Members, lapsed-buyers]
      template: [Monthly Roundup, Flash Sale, welcome-v2, Product Update, Holiday Hours, win-back, Event Invite, spring_promo, Year in Review]
      subject: ["You're invited", "A little something for you", "What's new this month", "Ends at midnight", "We miss you", "Big news inside", "Your early look", "Don't miss this"]
    requests:
      - "(send|mail out) the {template} (newsletter|template|email) to [the ]{list} list{...}"
      - "blast {list} with {template}"
      - "The {template} newsletter is proofread and can go out{...}"
      - "(Can|Could) you email everyone on {list}{...}?"
      - "newsletter: template {template}, list {list}[, subject \"{subject}\"]"
      - "Our {list} subscribers haven't heard from us in ages. Send them {template}"
      - "With the subject \"{subject}\", send {template} to the {list} list"
      - "time to send the newsletter{...}"
      - "get the {template} mailer into the inboxes of {list}{...}"
      - "I want a mass email sent{...}"
      - "{list} should receive the {template} mailing[, no open tracking{trackOpens=false}]"
      - "push the button on the {template} email for {list}"
      - "do a mailshot to {list} using {template}{...}"
      - "(email|mail|message) (the|our) {list} (list|subscribers|audience) the {template} (template|newsletter){...}"
      - "{template} to {list}[,] (send|go|send it now)[, subject \"{subject}\"]"
      - "(send out|dispatch|distribute|deliver) (template|newsletter) {template}{...}"
      - "(I need|I want|I'd like) (a newsletter|an email blast|a bulk email) (sent|to go) to (list|the list called) {list}{...}"
      - "(everyone|everybody|all contacts) (on|in) {list} (gets|should get) the {template} email{...}"
      - "(subject|subject line|title) \"{subject}\", (send|launch) the (mailing|newsletter){...}"
      - "(track|record) who opens it{trackOpens=true} and (send|mail) {template} to list {list}"
      - "please send for {list} (people|group) the (email|newsletter) {template}"
      - "(can|could) (we|you) (fire off|ship|release) the {template} (mailer|e-blast|bulletin){...}"
      - "(use|take|load) the (template|design) (called|named) {template} and (mail|send) it{...}"
      - "{list}'s (newsletter|mailing) is due, (use|send) {template}[ titled \"{subject}\"][, don't track opens{trackOpens=false}]"
      - "Please distribute the saved email template \"{template}\" to all members of the {list} mailing list[, replacing its subject line with \"{subject}\"]."
    clauses:
      list: ["to the {list} list", "to (everyone on|the subscribers of) {list}", "for list {list}"]
      template: ["using the {template} template", "(with|from) template {template}", "based on the saved {template} email"]
      subject: ["with the subject [line ]\"{subject}\"", "(titled|headed) \"{subject}\"", "and make the subject '{subject}'"]
      trackOpens: ["and track opens{trackOpens=true}", "without open tracking{trackOpens=false}"]
    vague: ["send a newsletter to {list}", "mail out the {template} template"]
    ask:
      list: ["Which mailing list should get it?"]
      template: ["Which template should I send?"]
    near_misses: ["what was the open rate of our last newsletter?", "recall the newsletter we sent on {~weekday}", "verify {~domain_name} as a sending domain", "(edit|change) the footer of our newsletter template", "(who|which subscribers) clicked the link in {~weekday}'s email"]
    result: {recipients: "{~large_count}", status: sending}
    answers: ["{template} is going to {recipients} people on {list}.", "The mailing to {list} is {status}."]
    errors: ["The sending domain is not verified."]

  - tool:
      name: add_mailing_subscriber
      description: Add one person to a mailing list.
      parameters:
        type: object
        required: [email, list]
        properties:
          email: {type: string, description: Subscriber's address.}
          list: {type: string, description: Mailing list name.}
          first_name: {type: string, description: Subscriber's first name.}
          tags: {type: array, items: {type: string}, description: Tags for segmenting.}
          double_opt_in: {type: boolean, default: true, description: Ask them to confirm by email.}
    values:
      email: email
      list: [VIP Customers, Weekly Readers, Trial Users, Donors, Wholesale, Early Access, alumni, Local Members, product-news]
      first_name: first_name
      tags: [webinar, trade-show, referral, in-store, student, b2b, repeat-buyer, podcast, partner]
    requests:
      - "(add|subscribe) {email} to [the ]{list} list{...}"
      - "sign {email} up{...}"
      - "{email} wants to join {list}"
      - "new subscriber for {list}: {email}[, first name {first_name}]"
      - "I met {first_name} at the fair and they asked for our {list} emails. The address is {email}"
      - "(Can|Could) you put {email} on a mailing list{...}?"
      - "{list} is missing {email}, please add them{...}"
      - "enroll {email} in {list} and tag them {tags}"
      - "{email} already confirmed on paper, so add them to {list} with no confirmation email{double_opt_in=false}"
      - "make sure {email} gets future {list} mailings"
      - "I've got one more signup{...}"
      - "To the {list} audience, add {first_name}, {email}"
      - "opt {email} in to {list}{...}"
      - "(add|put|include|register) {email} (in|on|to) (list|the list called|our mailing list) {list}{...}"
      - "{list} (signup|subscribe|new member) {email}[ {first_name}]"
      - "{first_name}'s (email|address) is {email}, (subscribe|add) them{...}"
      - "(I need|I want|I'd like) (a new subscriber|someone|one more contact) (added to|put on) {list}{...}"
      - "{email}[,] {list} (list|newsletter)[, tags {tags}][, add please]"
      - "(sign me up for|subscribe me to|get me on) (the {list} list|{list} emails), my (email|address) is {email}"
      - "(can|could) {email} (start getting|receive|be added to) the {list} (emails|mailings){...}"
      - "please (insert|enter|save) this (mail|email) {email} in mailing list{...}"
      - "(tag|label) {email} (as|with) {tags} and (add|subscribe) them{...}"
      - "(send a confirmation email|double opt-in){double_opt_in=true} and (add|subscribe) {email} to {list}"
      - "(new|another) (newsletter|mailing list) (reader|contact|member), {first_name}{...}"
      - "Please (enrol|register) the address {email} as a subscriber of the \"{list}\" mailing list[, recording the first name {first_name}][ and applying the tags {tags}]."
    clauses:
      email: ["with the address {email}", "(using|under) {email}", "whose email is {email}"]
      list: ["for the {list} list", "(on|to) list {list}", "for the {list} (mailings|emails)"]
      first_name: ["with first name {first_name}", "under the name {first_name}", "and (they're|note they are) called {first_name}"]
      tags: ["tagged {tags}"]
      double_opt_in: ["and ask them to confirm{double_opt_in=true}", "skipping double opt-in{double_opt_in=false}"]
    vague: ["subscribe {email}", "add someone to the {list} list"]
    ask:
      email: ["What is their email address?"]
      list: ["Which list should they join?"]
    near_misses: ["unsubscribe {~email} from everything", "how many subscribers did we lose in {~month}?", "clean the bounced addresses out of our lists", "(export|download) our mailing list as a spreadsheet", "(change|correct) the address we have for {~person_name}"]
    result: {subscriber_id: "{~opaque_id}", added: true}
    answers: ["Added {email} to {list}.", "{email} is on {list} as subscriber {subscriber_id}."]
    errors: ["That address has unsubscribed and cannot be added again."]
