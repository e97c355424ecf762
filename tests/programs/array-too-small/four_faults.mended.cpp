// expect: wrong-answer edge-past-block horse-cell-free int32-overflow index-out-of-range | steps: 9:marks 14:marks 15:counts-small 5:counts
// fault: mark count
#include<iostream>
using namespace std;
long long dp[30][30];
int ma[25][25];
int main(){
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    n+=2;m+=2;x+=2;y+=2;
    int dx[8]={1,1,2,2,-1,-1,-2,-2};
    int dy[8]={2,-2,1,-1,2,-2,1,-1};
    for(int i=0;i<8;i++){
        ma[x+dx[i]][y+dy[i]]=1;
    }
    ma[x][y]=1;
    dp[2][2]=1;
    for(int i=3;i<=n;i++) dp[i][2]=ma[i][2]?0:dp[i-1][2];
    for(int j=3;j<=m;j++) dp[2][j]=ma[2][j]?0:dp[2][j-1];
    for(int i=3;i<=n;i++){
        for(int j=3;j<=m;j++){
            if(ma[i][j]==0) dp[i][j]=dp[i-1][j]+dp[i][j-1];
        }
    }
    cout<<dp[n][m];
    return 0;
}
